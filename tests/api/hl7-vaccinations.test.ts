import { expect, test } from 'vitest';
import { dose, segment, vxu } from '../support/hl7';
import { openFeed } from './feed';
import { accepted } from './ward';

async function openRegistry() {
  const feed = await openFeed();
  const person = await feed.admit({ admissionDate: '2026-01-05' });
  let sent = 0;
  return {
    ...feed,
    person,
    /** Each under a control ID of its own, so that none is the same message again. */
    report: (...doses) => feed.send(vxu(doses).replace('|1|P|', `|${++sent}|P|`)),
    /** The doses, and then what waits or is set aside. */
    state: async () => [
      ...(await feed.standing('immunization'))
        .map((each) => `${each.date.slice(5)} ${each.description}: ${each.declinedReason ?? each.vaccineType}`)
        .toSorted(),
      ...(await feed.waiting()).map(() => 'waits'),
      ...(await feed.setAside()).map(() => 'aside'),
    ],
  };
}

const GIVEN = '03-02 Influenza: Influenza standard-dose';

test('records a dose with its lot and site, in the audit trail, and a repeated history adds nothing', async () => {
  const { report, standing, rowsOf, person } = await openRegistry();
  const flu = dose('1', { 15: 'LOT7', 20: 'CP', 21: 'A' }, 'RXR|IM|LD^Left deltoid^HL70163');
  expect(await report(flu)).toBe('AA|1|OK');
  const commits = await rowsOf('commits');
  await report(flu);
  await report(dose(''));
  expect(await rowsOf('commits')).toEqual(commits);
  expect(await standing('immunization')).toMatchObject([
    { personId: person.id, date: '2026-03-02', declined: false, lotNumber: 'LOT7', location: 'Left Deltoid' },
  ]);
  expect((await rowsOf('audit')).map(({ action }) => action)).toContain('immunization.record');
});

test.each([
  ['a code with a leading zero', { 5: '03^^CVX' }, '03-02 Measles, mumps and rubella: MMR'],
  ['a code that its words contradict', { 5: '216^Influenza^CVX' }, '03-02 Pneumococcal: PCV20'],
  ['CVX as the second code', { 5: '49281-0123-65^Syringe^NDC^197^^CVX' }, '03-02 Influenza: Influenza high-dose'],
  ['a local code that looks like CVX', { 5: '140^Shingrix^L' }, '03-02 Shingles: Shingrix'],
  ['a vaccine on no list', { 5: '52^Hep A, adult^CVX' }, '03-02 Hep A, adult: Hep A, adult'],
  ['words that are not understood', { 5: 'X1^Winter special^L' }, 'waits'],
  ['an unlisted code that may be for a reported disease', { 5: '510^COVID-19 IV Non-US Vaccine^CVX' }, 'waits'],
  ['a refusal', { 18: '03^Patient decision^NIP002', 20: 'RE' }, '03-02 Influenza: Declined by the person'],
  ['a refusal with no status', { 18: '00^^NIP002' }, '03-02 Influenza: Declined by their decision maker'],
  ['a refusal with no reason', { 20: 'RE' }, '03-02 Influenza: Other'],
  ['both given and refused', { 18: '03', 20: 'CP' }, 'waits'],
  ['not administered', { 20: 'NA' }, 'aside'],
  ['part of a dose', { 20: 'PA' }, 'aside'],
  ['no vaccine', { 5: '998^No vaccine administered^CVX' }, 'aside'],
  ['an unknown status', { 20: 'ZZ' }, 'waits'],
  ['an unknown action', { 21: 'Z' }, 'waits'],
  ['a month with no day', { 3: '202603' }, 'waits'],
  ['a day in the future', { 3: '20270101' }, 'waits'],
  ['an evening dose in UTC', { 3: '202603030100+0000' }, GIVEN],
])('reads %s', async (_, fields, expected) => {
  const { report, state } = await openRegistry();
  await report(dose('1', fields));
  expect(await state()).toEqual([expected]);
});

test('records a contraindication, and applies the rest of a message that holds part of a dose', async () => {
  const { report, state } = await openRegistry();
  const allergy = segment('OBX', { 3: '30945-0^Vaccination contraindication^LN', 5: '91930004^Allergy to eggs^SCT' });
  await report(
    dose('9999', { 20: 'NA' }, allergy),
    dose('2', { 5: '309^^CVX', 20: 'PA' }),
    dose('3', { 5: '33^^CVX' }),
  );
  expect(await state()).toEqual(['03-02 Influenza: Medical contraindication', '03-02 Pneumococcal: PPSV23', 'aside']);
});

const fourth = { 3: '20260304' };
const MOVED = GIVEN.replace('03-02', '03-04');

test.each([
  ['an update corrects the date', [[dose('1', { ...fourth, 21: 'U' })]], [MOVED]],
  ['an update corrects the vaccine', [[dose('1', { 5: '216^^CVX', 21: 'U' })]], ['03-02 Pneumococcal: PCV20']],
  ['an update to a refusal', [[dose('1', { 20: 'RE', 21: 'U' })]], ['03-02 Influenza: Other']],
  ['an update to not administered', [[dose('1', { 20: 'NA', 21: 'U' })]], []],
  ['a deletion', [[dose('1', { 21: 'D' })], [dose('1', { 21: 'D' })]], []],
  ['an addition with its deletion after it', [[dose('1', fourth), dose('1', { 21: 'D' })]], [MOVED]],
  ['a deletion and the same dose again', [[dose('1', { 21: 'D' })], [dose('1')]], [GIVEN]],
  ["the deletion of the sender's own duplicate", [[dose('2')], [dose('2', { 21: 'D' })]], [GIVEN]],
  ['a deletion under a number never seen', [[dose('2', { 21: 'D' })]], [GIVEN, 'waits']],
  ['a deletion of another vaccine', [[dose('1', { 5: '216^^CVX', 21: 'D' })]], [GIVEN, 'waits']],
  ['an addition that may be a correction', [[dose('1', fourth)]], [GIVEN, 'waits']],
  ['an update under a number never seen', [[dose('2', { ...fourth, 21: 'U' })]], [GIVEN, 'waits']],
  ['another vaccine under the same number', [[dose('1', { 5: '216^^CVX' })]], [GIVEN, '03-02 Pneumococcal: PCV20']],
])('after a dose, %s', async (_, messages, expected) => {
  const { report, state } = await openRegistry();
  for (const doses of [[dose('1')], ...messages]) await report(...doses);
  expect(await state()).toEqual(expected);
});

test('joins a dose that a nurse entered, and leaves what she corrects or deletes afterwards', async () => {
  const { report, state, nurse, person } = await openRegistry();
  const typed = { description: 'Influenza', date: '2026-03-02', declined: false, vaccineType: 'Unknown' };
  const { id } = await accepted(nurse.post('/api/immunization', { ...typed, clientId: person.id }));
  await report(dose('1'));
  expect(await state()).toEqual([GIVEN]);
  await accepted(nurse.patch(`/api/immunization/${id}`, { date: '2026-03-04' }));
  await report(dose('1'));
  expect(await state()).toEqual([MOVED]);
  await accepted(nurse.delete(`/api/immunization/${id}`));
  await report(dose('1'));
  expect(await state()).toEqual([]);
});

test("a stranger's dose waits until someone says whose it is", async () => {
  const { send, waiting, review, state, person } = await openRegistry();
  await send(vxu([dose('1')], { 3: '404' }));
  const [{ id, facts }] = await waiting();
  expect(facts).toContainEqual(['Description', 'Influenza']);
  await accepted(review(id, { clientId: person.id }));
  expect(await state()).toEqual([GIVEN]);
});

test('refuses a message with more doses than one lock should hold', async () => {
  const { report } = await openRegistry();
  expect(await report(...Array.from({ length: 501 }, () => dose('1')))).toMatch(/^AR\|1\|.*at most 500/);
});
