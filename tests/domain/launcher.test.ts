import { expect, test } from 'vitest';
import { tilesFor } from '../../src/app/launcher/tiles';
import { landingFor, menuFor } from '../../src/app/screens/menu';
import { presets } from '../../src/domain/accounts/presets';

const withRoles = (...roles) => ({ username: 'u', name: 'U', roles: ['ROLE_USER', ...roles], facilityIds: [1] });
const handHygieneOnly = { handHygieneOnly: true };
const auditSite = { auditSiteLink: 'https://audits.test' };

test.each([
  [['ROLE_NURSE'], {}, ['Infection Control']],
  [['ROLE_HH_OBSERVER'], {}, ['Observe']],
  [['ROLE_HH_WEB_OBSERVER'], {}, ['Hand Hygiene Reports']],
  [['ROLE_HH_WEB_OBSERVER', 'ROLE_NURSE'], {}, ['Infection Control']],
  [['ROLE_HH_OBSERVER'], handHygieneOnly, ['Hand Hygiene Reports', 'Observe']],
  [['ROLE_NURSE', 'MA_AUDIT_READ'], {}, ['Infection Control']],
  [['ROLE_NURSE'], auditSite, ['Infection Control']],
  [['ROLE_NURSE', 'MA_AUDIT_READ'], auditSite, ['Infection Control', 'MyAudits']],
  [['ROLE_NURSE', 'UAM_READ'], {}, ['Infection Control']],
  [['ROLE_NURSE', 'UAM_READ', 'UAM_CREATE'], {}, ['Infection Control', 'Administration']],
  [['CC_READ'], { complianceEnabled: true }, ['CareCompliance']],
  [['ROLE_NURSE', 'CC_READ'], {}, ['Infection Control']],
  [['HCI_ADMIN'], {}, ['Administration']],
  [[], {}, ['Hand Hygiene Reports']],
])('%j with %j gets the tiles %j', (roles, settings, titles) => {
  expect(tilesFor(withRoles(...roles), settings).map(({ title }) => title)).toEqual(titles);
});

test.each([
  ['observer', {}, '/observe'],
  ['observer', handHygieneOnly, '/observe'],
  ['nurse', {}, '/round'],
  ['lead', {}, '/dashboard'],
  ['viewer', {}, '/dashboard'],
  ['administrator', {}, '/dashboard'],
  ['nurse', handHygieneOnly, '/hh'],
  ['administrator', handHygieneOnly, '/hh'],
])('the %s with %j lands on %s', (preset, settings, path) => {
  expect(landingFor({ roles: presets[preset] }, settings)).toBe(path);
});

test.each([
  ['ROLE_HH_ADMIN', '/hh'],
  ['HCI_ADMIN', '/launcher'],
  ['CC_READ', '/launcher'],
])('someone with only %s lands on %s', (role, path) => {
  expect(landingFor(withRoles(role), {})).toBe(path);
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
