import { expect, test } from 'vitest';
import { tilesFor } from '../../src/app/launcher/tiles';
import { landingFor, menuFor } from '../../src/app/screens/menu';
import { presets } from '../../src/domain/accounts/presets';

const withRoles = (...roles) => ({ username: 'u', name: 'U', roles: ['ROLE_USER', ...roles], facilityIds: [1] });
const handHygieneOnly = { handHygieneOnly: true };
const auditSite = { auditSiteLink: 'https://audits.test' };

test.each([
  [['ROLE_NURSE'], {}, ['IPAC Management']],
  [['ROLE_HH_OBSERVER'], {}, ['HH/PPE Administrator']],
  [['ROLE_HH_WEB_OBSERVER'], {}, ['HH/PPE Reporting']],
  [['ROLE_HH_WEB_OBSERVER', 'ROLE_NURSE'], {}, ['IPAC Management']],
  [['ROLE_HH_OBSERVER'], handHygieneOnly, ['HH/PPE Reporting', 'HH/PPE Administrator']],
  [['ROLE_NURSE', 'MA_AUDIT_READ'], {}, ['IPAC Management']],
  [['ROLE_NURSE'], auditSite, ['IPAC Management']],
  [['ROLE_NURSE', 'MA_AUDIT_READ'], auditSite, ['IPAC Management', 'MyAudits']],
  [['ROLE_NURSE', 'UAM_READ'], {}, ['IPAC Management']],
  [['ROLE_NURSE', 'UAM_READ', 'UAM_CREATE'], {}, ['IPAC Management', 'Administration']],
  [['CC_READ'], { complianceEnabled: true }, ['CareCompliance']],
  [['ROLE_NURSE', 'CC_READ'], {}, ['IPAC Management']],
  [['HCI_ADMIN'], {}, ['Administration']],
  [[], {}, ['HH/PPE Reporting']],
])('%j with %j gets the tiles %j', (roles, settings, titles) => {
  expect(tilesFor(withRoles(...roles), settings).map(({ title }) => title)).toEqual(titles);
});

test.each([
  ['observer', {}, '/observe'],
  ['observer', handHygieneOnly, '/observe'],
  ['nurse', {}, '/launcher'],
  ['viewer', {}, '/launcher'],
  ['administrator', handHygieneOnly, '/hh'],
])('the %s with %j lands on %s', (preset, settings, path) => {
  expect(landingFor({ roles: presets[preset] }, settings)).toBe(path);
});

test.each([
  ['ROLE_NURSE', {}, false],
  ['ROLE_HH_ADMIN', {}, true],
  ['ROLE_HH_WEB_OBSERVER', {}, true],
  ['ROLE_HH_OBSERVER', handHygieneOnly, true],
])('where Hand Hygiene is kept for its own roles, %s with %j has it in the menu: %s', (role, settings, listed) => {
  const menu = menuFor(withRoles(role), { handHygienePageFor: 'handHygieneRoles', ...settings });
  expect(menu.some(({ path }) => path === '/hh')).toBe(listed);
});
