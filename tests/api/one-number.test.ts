import { expect, test } from 'vitest';
import { presets } from '../../src/domain/accounts/presets';
import { accepted, openWard, signedInAs } from './ward';

/** Faults that the clerk's histories found, each at its smallest. Today is 10 March 2026. */

const MARCH = { start: '2026-03-01', end: '2026-03-31' };
const ONSETS = { onsetDateFrom: MARCH.start, onsetDateTo: MARCH.end };
const STARTS = { prescriptionStartDateFrom: MARCH.start, prescriptionStartDateTo: MARCH.end };
const dose = { description: 'Influenza', vaccineType: 'Unknown', location: 'Unknown', declined: false };

async function withResident() {
  const ward = await openWard();
  const person = await ward.admit({ admissionDate: '2026-02-01' });
  const stay = (kind, date, place = {}) =>
    accepted(ward.admin.post(`/api/clients/${person.id}/stays`, { kind, date, ...place }));
  return { ...ward, person, stay, transfer: (date) => stay('transfer', date, { facId: 2, unitId: 3 }) };
}

const summaryOf = async (client, slug, input) => (await accepted(client.post(`/api/analysis/${slug}`, input))).summary;
const totalOf = async (...asked) => (await summaryOf(...asked)).totals.total.count;
const byGroup = async (...asked) => (await summaryOf(...asked)).groups.map(({ key, total }) => [key, total.count]);
const starts = async (client) => (await accepted(client.get('/api/treatment/stewardship'))).overall.starts;

test("stewardship leaves out another facility's start, which came with a transfer", async () => {
  const ward = await withResident();
  await ward.prescribe(ward.person);
  await ward.transfer('2026-03-08');
  expect([await starts(ward.nurse), await starts(ward.as('outsider'))]).toEqual([1, 0]);
});

test("a course that begins after the facility's today is not yet a prescription or a start", async () => {
  const ward = await withResident();
  await ward.transfer('2026-03-01');
  // It is the 11th in Toronto, and still the 10th in Vancouver.
  ward.clock.now = '2026-03-11T05:00:00.000Z';
  await ward.prescribe(ward.person, { startDate: '2026-03-11' });
  expect([await totalOf(ward.admin, 'medication-usage', STARTS), await starts(ward.admin)]).toEqual([0, 0]);
});

test('a course whose typed days all fall between a discharge and a readmission is no prescription', async () => {
  const ward = await withResident();
  await ward.prescribe(ward.person, { daysOfTherapy: 2 });
  await ward.stay('discharge', '2026-03-04');
  await ward.stay('admit', '2026-03-09', { unitId: 1 });
  expect(await totalOf(ward.admin, 'medication-usage', STARTS)).toBe(0);
});

test("a facility's coverage is the same for its own nurse as for someone who has both", async () => {
  const ward = await withResident();
  const stayed = await ward.admit({ patientId: '8', admissionDate: '2026-02-01' });
  await accepted(ward.admin.post('/api/immunization', { ...dose, clientId: stayed.id, date: '2026-03-02' }));
  await ward.transfer('2026-03-04');
  await accepted(ward.admin.post('/api/immunization', { ...dose, clientId: ward.person.id, date: '2026-03-06' }));
  const coverage = async (client, more = {}) =>
    (await accepted(client.post('/api/analysis/immunization-rates/coverage', { ...MARCH, ...more }))).map(
      ({ covered, people }) => [covered, people],
    );
  expect([await coverage(ward.nurse), await coverage(ward.admin, { facIds: [1] })]).toEqual([[[1, 2]], [[1, 2]]]);
  // The receiving facility sees the earlier stay, which does not make them its resident then.
  await accepted(ward.admin.post('/api/immunization', { ...dose, clientId: ward.person.id, date: '2026-03-01' }));
  expect(await coverage(ward.as('outsider'), { end: '2026-03-03' })).toEqual([]);
});

test('a precaution from the evening before a transfer eastward is seen by the facility where it began', async () => {
  const ward = await withResident();
  await ward.transfer('2026-02-10');
  await ward.stay('transfer', '2026-03-05', { facId: 1, unitId: 1 });
  await ward.stay('move', '2026-03-05', { unitId: 2 });
  const precaution = { clientId: ward.person.id, precautionId: 1, startDate: '2026-03-04T22:00:00-08:00' };
  await accepted(ward.admin.post('/api/precautions', precaution));
  expect(await totalOf(ward.as('outsider'), 'isolation-days', MARCH)).toBe(2);
});

test("a staff case follows a corrected employment, and a new onset, to that day's unit", async () => {
  const ward = await openWard();
  const staff = await ward.hire({ unitId: 1, hireDate: '2026-01-05' });
  const infection = await ward.openCase(staff);
  const units = () => byGroup(ward.admin, 'case-frequency', { ...ONSETS, groupBy: 'unit' });
  await accepted(ward.admin.put(`/api/clients/${staff.id}`, { unitId: 2, effectiveDate: '2026-03-03' }));
  expect(await units()).toEqual([['1 2', 1]]);
  await accepted(ward.admin.put(`/api/symptomDetails/${infection.id}`, { onsetDate: '2026-03-02' }));
  expect(await units()).toEqual([['1 1', 1]]);
});

test('a late case of staff who have moved on is filed, with its precaution, where they worked', async () => {
  const ward = await openWard();
  const staff = await ward.hire({ hireDate: '2026-01-05', endDate: '2026-03-07' });
  await accepted(ward.admin.post('/api/employment', { clientId: staff.id, facId: 2, startDate: '2026-03-08' }));
  const precautions = [{ precautionId: 1, startDate: '2026-03-05T17:00:00Z' }];
  await ward.openCase(staff, { facId: 1, precautions });
  const lead = await signedInAs(ward, presets.lead, [1]);
  expect([await totalOf(lead, 'case-frequency', ONSETS), await totalOf(lead, 'isolation-days', MARCH)]).toEqual([1, 3]);
});

test('residents with no unit have a row while any of its periods has days', async () => {
  const ward = await openWard();
  await ward.admit({ unitId: null, admissionDate: '2026-03-10' });
  const asked = { ...ONSETS, groupBy: 'unit', timeScale: 'day' };
  expect(await byGroup(ward.admin, 'infection-rates', asked)).toEqual([['1 0', 0]]);
});

test('the committee report gives the interval of a period with no case', async () => {
  const ward = await openWard({ now: '2026-02-01T15:00:00.000Z' });
  await ward.admit({ admissionDate: '2026-02-01' });
  ward.clock.now = '2026-03-10T15:00:00.000Z';
  const { tables } = await accepted(ward.admin.post('/api/analysis/committee-report/export', {}));
  // The upper limit of a count of 0 is 3.689, over 28 days.
  expect(tables.find(({ title }) => title === 'Infections by site').totals.at(-1)).toBe('0.00–131.75');
});

test('a start whose case was deleted has no case, even if its site had no criteria', async () => {
  const ward = await withResident();
  const infection = await ward.openCase(ward.person);
  await ward.prescribe(ward.person, { caseId: infection.id });
  await accepted(ward.admin.put(`/api/symptomDetails/${infection.id}`, { active: false }));
  expect((await accepted(ward.admin.get('/api/treatment/stewardship'))).overall.withoutCriteria).toBe(1);
});

test("an epi-curve keeps a linked case that an undone merge gave back to another facility's resident", async () => {
  const ward = await withResident();
  const other = await ward.admit({ facId: 2, unitId: 3, patientId: '8', admissionDate: '2026-02-01' });
  const infection = await ward.openCase(other);
  await accepted(ward.admin.post(`/api/clients/${ward.person.id}/merge`, { otherId: other.id }));
  const { id } = await ward.declare({ caseIds: [infection.id] });
  await accepted(ward.admin.post(`/api/clients/${ward.person.id}/unmerge`, { otherId: other.id }));
  const curve = await accepted(ward.nurse.post('/api/infection/outbreak/summary', { outbreakIds: [id] }));
  expect(curve.map(({ start, total }) => [start, total])).toEqual([['2026-03-05', 1]]);
});

test('a course counts its first day at a facility that the resident reached, and died in, that day', async () => {
  const ward = await withResident();
  await ward.prescribe(ward.person, { startDate: '2026-03-10' });
  await ward.transfer('2026-03-10');
  await ward.stay('death', '2026-03-10');
  expect(await totalOf(ward.admin, 'days-of-therapy', { ...STARTS, facIds: [2] })).toBe(1);
});

test('a start whose case is later corrected to AUTI treated asymptomatic bacteriuria', async () => {
  const ward = await withResident();
  const infection = await ward.openUti(ward.person);
  await ward.prescribe(ward.person, { caseId: infection.id });
  ward.clock.now = '2026-03-20T15:00:00.000Z';
  await accepted(ward.admin.patch(`/api/infection/${infection.id}/infection-site`, { infectionSite: 'AUTI' }));
  expect((await accepted(ward.admin.get('/api/treatment/stewardship'))).overall.asymptomaticBacteriuria).toBe(1);
});

test("merging away a facility's first stay does not move the day that it went live", async () => {
  const ward = await openWard({ now: '2026-02-01T15:00:00.000Z' });
  const duplicate = await ward.admit({ admissionDate: '2026-02-01' });
  ward.clock.now = '2026-03-10T15:00:00.000Z';
  const kept = await ward.admit({ patientId: '8', admissionDate: '2026-01-20' });
  await accepted(ward.admin.post(`/api/clients/${kept.id}/merge`, { otherId: duplicate.id }));
  const february = { onsetDateFrom: '2026-02-01', onsetDateTo: '2026-02-28' };
  expect((await summaryOf(ward.admin, 'infection-rates', february)).totals.total.residentDays).toBe(28);
});

test('a precaution that a resolution ended does not follow the next one, after the case was reopened', async () => {
  const ward = await withResident();
  const { id } = await ward.openCase(ward.person);
  const precaution = { id: crypto.randomUUID(), clientId: ward.person.id, caseId: id, precautionId: 1 };
  await accepted(ward.admin.post('/api/precautions', { ...precaution, startDate: '2026-03-05T17:00:00Z' }));
  const resolve = (resolutionDate, more = {}) =>
    accepted(ward.admin.post(`/api/infection/${id}/resolve`, { resolutionDate, outcome: 'Resolved', ...more }));
  await resolve('2026-03-06', { endPrecautionIds: [precaution.id] });
  await accepted(ward.admin.delete(`/api/infection/${id}/resolve`));
  await resolve('2026-03-08');
  await resolve('2026-03-09');
  expect(await totalOf(ward.admin, 'isolation-days', MARCH)).toBe(2);
});

test('a case is restored open if the discharge that ended it was deleted meanwhile', async () => {
  const ward = await withResident();
  const { id } = await ward.openCase(ward.person);
  const stayId = crypto.randomUUID();
  await ward.stay('discharge', '2026-03-07', { stayId, endCaseIds: [id] });
  await accepted(ward.admin.put(`/api/symptomDetails/${id}`, { active: false }));
  await accepted(ward.admin.delete(`/api/stays/${stayId}`));
  await accepted(ward.admin.put(`/api/symptomDetails/${id}`, { active: true }));
  expect((await ward.readCase(id)).outcome).toBeNull();
});

test('a staff case that an undone merge gives back follows the employment as corrected meanwhile', async () => {
  const ward = await openWard();
  const staff = await ward.hire({ unitId: 1, hireDate: '2026-01-05' });
  const [kept, other] = [await ward.openCase(staff), await ward.openCase(staff, { allowDuplicate: true })];
  await accepted(ward.admin.post(`/api/infection/${kept.id}/merge`, { otherId: other.id }));
  await accepted(ward.admin.put(`/api/clients/${staff.id}`, { unitId: 2, effectiveDate: '2026-03-03' }));
  await accepted(ward.admin.post(`/api/infection/${kept.id}/unmerge`, { otherId: other.id }));
  expect(await byGroup(ward.admin, 'case-frequency', { ...ONSETS, groupBy: 'unit' })).toEqual([['1 2', 2]]);
});

test("a course that began on the day of a late transfer is not the sending facility's, for its own nurse", async () => {
  const ward = await withResident();
  await ward.prescribe(ward.person, { startDate: '2026-03-05' });
  await ward.transfer('2026-03-05');
  expect(await totalOf(ward.nurse, 'days-of-therapy', STARTS)).toBe(0);
});
