import { expect, test } from 'vitest';
import { settingsFields } from '../../src/domain/settings/settings';
import { settingsGroups } from '../../src/features/setup/settings-groups';
import { accepted, errorsOf, openWard, verdict } from './ward';

const DOCUMENTED_KEYS = `DateFormat DatePickerDateFormat AdtSupport PccIntegrationEnabled ComplianceAIEnabled
  RulesEngineEnabled ImmunizationLocRequired DisableFloorMap InfoLink staffIdAutoGen staffIdPrefix labIdPrefix hhOnly
  hhTarget hhBelowTarget hhOutcomeCriteria HandHygieneAssignedNameEnabled HandHygieneAssignedNameType AdtOccIdentifier
  OutbreakSummaryTemp OutbreakSummaryTempSheet EmployeeType LogoutRedirect ISOriginRequired LabProcedures LabResults
  InfectionCaseOrigins Features`.split(/\s+/);

test('serves every documented configuration key, with changes to settings and lists', async () => {
  const { admin, nurse } = await openWard();
  await accepted(
    admin.put('/api/organization/settings', { adtEnabled: true, staffIdPrefix: 'S-', idleLockMinutes: 3 }),
  );
  await accepted(admin.post('/api/lists/labProcedures', { displayText: 'Biopsy' }));
  await accepted(admin.post('/api/lists/employeeTypes', { displayText: 'Accountant' }));
  const configs = await accepted(nurse.get('/api/configs'));
  expect(Object.keys(configs)).toEqual(expect.arrayContaining(DOCUMENTED_KEYS));
  expect(configs).toMatchObject({ AdtSupport: ['Y'], staffIdPrefix: ['S-'], labIdPrefix: [], idleLockMinutes: ['3'] });
  expect([configs.LabProcedures.slice(0, 2), configs.EmployeeType[0]]).toEqual([['Unknown', 'Biopsy'], 'Accountant']);
  expect(configs.LabResults.slice(0, 3).map((result) => result.replace(/^.*?_/, ''))).toEqual([
    'Positive',
    'Indeterminate',
    'Negative',
  ]);
});

test("starts an outbreak with the first of the organisation's facility statuses", async () => {
  const { admin, declare } = await openWard();
  expect((await declare()).facStatus).toBe('Open');
  await accepted(admin.put('/api/organization/settings', { facilityStatuses: ['Admitting', 'Closed'] }));
  expect((await declare({ typeValue: 'Respiratory' })).facStatus).toBe('Admitting');
});

test('saves contacts, which everyone may read', async () => {
  const { admin, nurse } = await openWard();
  const path = '/api/configs/contacts';
  expect(await accepted(nurse.get(path))).toEqual({ contact1: null, contact2: null, contact3: null });
  expect(await verdict(nurse.post(path, { contact1: 'Me' }))).toBe('403 forbidden');
  await accepted(admin.post(path, { contact1: 'Lead', contact2: 'Public health' }));
  await accepted(admin.post(path, { contact1: '', contact3: 'Pharmacy' }));
  expect(await accepted(nurse.get(path))).toEqual({ contact1: null, contact2: 'Public health', contact3: 'Pharmacy' });
});

test.each([
  [{ handHygieneTarget: 60 }, 'handHygieneBelowTarget'],
  [{ shortestPassword: 30, longestPassword: 20 }, 'longestPassword'],
  [{ originRequired: true, caseOrigins: [] }, 'caseOrigins'],
])('refuses settings that contradict each other: %j', async (changes, field) => {
  const { admin } = await openWard();
  expect(Object.keys(await errorsOf(admin.put('/api/organization/settings', changes)))).toEqual([field]);
});

test('has a field on the Settings screen for every setting that can be changed', () => {
  const shown = settingsGroups.flatMap(({ fields }) => Object.keys(fields));
  expect(new Set([...shown, 'fictional', 'restoredTo'])).toEqual(new Set(Object.keys(settingsFields.shape)));
});
