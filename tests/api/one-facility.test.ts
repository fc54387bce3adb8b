import { expect, test } from 'vitest';
import { presets } from '../../src/domain/accounts/presets';
import { nov, november, NOVEMBER } from './november';
import { signedInAs } from './ward';

/** A report on the first facility is asked for by its own nurse, and by someone who has both. */

const CONTACT = 1;
const STARTS = `treatment/stewardship?start=${NOVEMBER.from}&end=${NOVEMBER.to}`;
const byGroup = ({ groups }) => Object.fromEntries(groups.map(({ label, total }) => [label, total.count]));

async function transferredOn(day) {
  const ward = await november();
  await ward.stay('transfer', nov(day), { facId: 2, unitId: 3 });
  const askers = [ward.nurse, ward.admin];
  return {
    ...ward,
    groups: (slug, asked) =>
      Promise.all(
        askers.map(async (by) => byGroup(await ward.summary(slug, { ...NOVEMBER, facIds: [1], ...asked }, by))),
      ),
    tallies: (measure) =>
      Promise.all(askers.map(async (by) => (await ward.get(`${STARTS}&facIds=1`, by)).overall[measure])),
  };
}

test('a precaution whose case began after a transfer is under another facility’s case', async () => {
  const { ada, post, openCase, groups, summary } = await transferredOn(12);
  const { id: caseId } = await openCase(ada, { onsetDate: nov(13) });
  await post('precautions', {
    clientId: ada.id,
    precautionId: CONTACT,
    symptomDetailId: caseId,
    startDate: `${nov(10)}T14:00:00Z`,
  });
  const elsewhere = { 'Case at another facility': 3 };
  expect(await groups('isolation-days', { groupBy: 'infectionSite' })).toEqual([elsewhere, elsewhere]);
  expect(byGroup(await summary('isolation-days', { ...NOVEMBER, groupBy: 'infectionSite' }))).toEqual({ GI: 21 });
});

test('a course that began after a transfer is not among the medications of the sending facility’s case', async () => {
  const { ada, openCase, course, groups, summary } = await transferredOn(12);
  const { id: caseId } = await openCase(ada, { onsetDate: nov(10) });
  await course(nov(14), nov(18), { caseId });
  expect(await groups('case-frequency', { groupBy: 'medication' })).toEqual([{ None: 1 }, { None: 1 }]);
  expect(await groups('case-frequency', { medications: ['Amoxicillin'] })).toEqual([{}, {}]);
  expect(byGroup(await summary('case-frequency', { ...NOVEMBER, groupBy: 'medication' }))).toEqual({ Amoxicillin: 1 });
});

test('the sending facility owes no review of someone who had gone by the fourth day, but the task goes with them', async () => {
  const { course, tallies, get, as } = await transferredOn(12);
  await course(nov(10), nov(19));
  expect(await tallies('overdue')).toEqual([0, 0]);
  expect((await get(STARTS)).overall.overdue).toBe(1);
  expect((await get(STARTS, as('outsider'))).due).toMatchObject([{ timeOut: 'missed' }]);
});

test('a culture from after a transfer does not make the sending facility’s start a treated bacteriuria', async () => {
  const { ada, openUti, addLab, course, tallies, get } = await transferredOn(12);
  const { id: caseId } = await openUti(ada, ['Fever'], { onsetDate: nov(10) });
  await course(nov(10), nov(19), { caseId });
  await addLab(ada, { caseId, collectionDate: nov(13), cultureDate: nov(15) });
  expect(await tallies('asymptomaticBacteriuria')).toEqual([0, 0]);
  expect((await get(STARTS)).overall.asymptomaticBacteriuria).toBe(1);
});

test('a course from after a discharge is no start there, though another facility then admitted them', async () => {
  const { stay, course, get, nurse, admin } = await november();
  await stay('discharge', nov(8));
  await course(nov(10), nov(19));
  await stay('admit', nov(12), { facId: 2, unitId: 3 });
  const starts = async (by, more = '') => (await get(STARTS + more, by)).overall.starts;
  expect([await starts(nurse), await starts(admin, '&facIds=1'), await starts(admin)]).toEqual([0, 0, 1]);
});

test('the precaution of a staff member who has moved on stays on the unit where they worked', async () => {
  const ward = await november();
  const { hire, post, summary } = ward;
  const sam = await hire({ facId: 2, unitIds: [3], hireDate: nov(1), endDate: nov(12) });
  await post('precautions', { clientId: sam.id, precautionId: CONTACT, startDate: `${nov(10)}T18:00:00Z` });
  await post('employment', { clientId: sam.id, facId: 1, unitIds: [1], startDate: nov(13) });
  const asked = { ...NOVEMBER, groupBy: 'unit' };
  expect(byGroup(await summary('isolation-days', asked, await signedInAs(ward, presets.lead, [2])))).toEqual({
    East: 3,
  });
});
