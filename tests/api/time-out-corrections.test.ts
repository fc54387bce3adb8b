import { expect, test } from 'vitest';
import { drugsThatCover } from '../../src/domain/labs/susceptibility';
import { defaultEntries } from '../../src/domain/lists/default-entries';
import { List } from '../../src/domain/lists/list';
import { declared } from '../support/lists';
import { nov, november } from './november';
import { accepted, errorsOf, keyed, openWard } from './ward';

const PATH = '/api/treatment/prescriptions';
const amoxicillin = { medicationId: 'Amoxicillin', dosage: '500 mg', frequency: 'Three times daily' };

/** Today is 10 March 2026. Oral ciprofloxacin, 6 to 12 March, was narrowed to amoxicillin on the 9th. */
async function narrowed() {
  const ward = await openWard();
  const person = await ward.admit({ admissionDate: '2026-02-01' });
  const first = await ward.prescribe(person);
  const review = { decision: 'narrow', reviewed: '2026-03-09', reviewedBy: 'A nurse' };
  const decide = (fields, by = ward.nurse) =>
    by.post(`${PATH}/${first.id}/time-out`, { ...review, ...fields }, keyed());
  await accepted(decide({ next: amoxicillin }));
  const rows = async () => (await accepted(ward.nurse.get(`${PATH}?clientId=${person.id}`))).content.toReversed();
  const courses = async () =>
    (await rows()).map((row) => [row.medication, row.dosage, row.route, row.startDate, row.endDate].join(' '));
  return { ...ward, first, review, decide, rows, courses };
}

const CUT = 'Ciprofloxacin 250 mg Oral 2026-03-06 2026-03-09';
const BEGUN = 'Amoxicillin 500 mg Oral 2026-03-09 2026-03-12';

test.each([
  [{ next: { medicationId: 'Cephalexin' } }, [CUT, 'Cephalexin 500 mg Oral 2026-03-09 2026-03-12']],
  [
    { next: { dosage: '1 g', route: 'Intravenous', endDate: '2026-03-14' } },
    [CUT, 'Amoxicillin 1 g Intravenous 2026-03-09 2026-03-14'],
  ],
  [
    { reviewed: '2026-03-08' },
    ['Ciprofloxacin 250 mg Oral 2026-03-06 2026-03-08', 'Amoxicillin 500 mg Oral 2026-03-08 2026-03-12'],
  ],
  [
    { reviewed: '2026-03-10', next: amoxicillin },
    ['Ciprofloxacin 250 mg Oral 2026-03-06 2026-03-10', 'Amoxicillin 500 mg Oral 2026-03-10 2026-03-12'],
  ],
  [
    { decision: 'changeRoute', next: { route: 'Intravenous' } },
    [CUT, 'Ciprofloxacin 250 mg Intravenous 2026-03-09 2026-03-12'],
  ],
  [{ decision: 'stop', deleteNext: true }, [CUT]],
  [{ decision: 'continue', deleteNext: true }, ['Ciprofloxacin 250 mg Oral 2026-03-06 2026-03-12']],
  [{ decisionNote: 'By phone' }, [CUT, BEGUN]],
])('the correction %j reaches both courses', async (correction, expected) => {
  const { decide, courses } = await narrowed();
  await accepted(decide(correction));
  expect(await courses()).toEqual(expected);
});

test('a review date that is edited on the course moves the time-out too, and keeps the planned end', async () => {
  const { nurse, first, decide, courses } = await narrowed();
  await accepted(nurse.put(`${PATH}/${first.id}`, { reviewed: '2026-03-08' }));
  expect(await courses()).toEqual([
    'Ciprofloxacin 250 mg Oral 2026-03-06 2026-03-08',
    'Amoxicillin 500 mg Oral 2026-03-08 2026-03-12',
  ]);
  expect((await accepted(decide({ decision: 'continue', deleteNext: true }))).endDate).toBe('2026-03-12');
});

test('refuses a correction that undoes the change or ends the new course before it starts', async () => {
  const { decide, courses } = await narrowed();
  expect(await errorsOf(decide({ next: { medicationId: 'Ciprofloxacin' } }))).toEqual({
    'next.medicationId': 'Choose the narrower medication',
  });
  await accepted(decide({ next: { endDate: '2026-03-09' } }));
  expect(await errorsOf(decide({ reviewed: '2026-03-10' }))).toEqual({
    reviewed: 'In the course that this time-out begins: End date cannot be before the start date',
  });
  expect(await courses()).toEqual([CUT, 'Amoxicillin 500 mg Oral 2026-03-09 2026-03-09']);
});

test('begins the course again if it was deleted, and makes it a start if the first one is', async () => {
  const { nurse, first, decide, rows, courses } = await narrowed();
  await accepted(nurse.delete(`${PATH}/${(await rows())[1].id}`));
  await accepted(decide({ next: amoxicillin }));
  expect(await courses()).toEqual([CUT, BEGUN]);
  await accepted(nurse.delete(`${PATH}/${first.id}`));
  expect(await rows()).toMatchObject([{ follows: null, timeOut: 'upcoming' }]);
});

test('a second nurse who narrowed to another dose must settle which is true', async () => {
  const { decide, courses } = await narrowed();
  const from = { decision: null, reviewed: null, reviewedBy: null };
  await accepted(decide({ next: amoxicillin, from }));
  const { body } = await decide({ next: { ...amoxicillin, dosage: '250 mg' }, from });
  expect(body.conflicts).toEqual([{ field: 'next.dosage', mine: '250 mg', theirs: '500 mg' }]);
  await accepted(decide({ next: { ...amoxicillin, dosage: '250 mg' }, from: { ...from, 'next.dosage': '500 mg' } }));
  expect(await courses()).toEqual([CUT, 'Amoxicillin 250 mg Oral 2026-03-09 2026-03-12']);
});

test('a corrected note that the first release queued, with the old order beside it, changes no course', async () => {
  const { first, review, decide, courses, queuedBy } = await narrowed();
  const { medicationId, dosage, frequency, route, endDate } = first;
  const entry = { decisionNote: 'By phone', next: { medicationId, dosage, frequency, route, endDate }, from: review };
  await accepted(decide(entry, queuedBy('nurse')));
  expect(await courses()).toEqual([CUT, BEGUN]);
});

test('a drug covers a culture only if no organism resists it, and names those that were not tested', () => {
  const grew = (organism, results, result = 'Positive') => ({
    organism,
    result,
    susceptibilities: Object.entries(results).map(([id, each]) => ({ medicationId: Number(id), result: each })),
  });
  const labs = [
    grew('Escherichia coli', { 1: 'S', 2: 'S', 3: 'S', 4: 'S' }),
    grew('Proteus mirabilis', { 1: 'S', 2: 'R', 3: 'I' }),
    grew('Klebsiella pneumoniae', { 1: 'R', 5: 'S' }, 'Negative'),
  ];
  expect(drugsThatCover(labs, new List(declared('labResults'), defaultEntries(declared('labResults'))))).toEqual([
    { medicationId: 1, untested: [] },
    { medicationId: 4, untested: ['Proteus mirabilis'] },
  ]);
});

test('a time-out stays on the round and the due list after its course has ended, until it is done', async () => {
  const { admit, prescribe, nurse } = await openWard();
  const dates = { startDate: '2026-02-02', endDate: '2026-02-08' };
  const { id } = await prescribe(await admit({ admissionDate: '2026-02-01' }), dates);
  const left = await admit({ patientId: '8', admissionDate: '2026-02-01' });
  await prescribe(left, dates);
  await accepted(nurse.put(`/api/clients/${left.id}`, { status: 'D' }));
  const owed = async () => [
    (await accepted(nurse.get('/api/round'))).flatMap(({ stops }) =>
      stops.flatMap(({ tasks }) => tasks.map(({ title, treatment }) => [title, treatment.id])),
    ),
    (await accepted(nurse.get('/api/treatment/stewardship?start=2026-03-01'))).due.map((course) => course.id),
  ];
  expect(await owed()).toEqual([[['Antibiotic time-out overdue', id]], [id]]);
  expect(await accepted(nurse.get('/api/round'))).toMatchObject([{ stops: [{ tasks: [{ earlier: true }] }] }]);
  await accepted(nurse.post(`${PATH}/${id}/time-out`, { decision: 'stop', reviewed: '2026-03-10', reviewedBy: 'A' }));
  expect(await owed()).toEqual([[], []]);
  expect((await accepted(nurse.get(PATH))).content.map(({ endDate }) => endDate)).toEqual(['2026-02-08', '2026-02-08']);
});

test.each([
  ['left out', {}, [7, 10]],
  ['kept as offered', { endDate: nov(5) }, [7, 10]],
  ['typed', { endDate: nov(4) }, [4, 4]],
])('a course begun by a time-out entered after a discharge, with its end %s', async (_, end, expected) => {
  const ward = await november();
  const first = await ward.course(nov(1), nov(10));
  const discharge = await ward.stay('discharge', nov(5), { endTreatmentIds: [first.id] });
  const next = { medicationId: 'Cephalexin', ...end };
  await ward.post(`treatment/prescriptions/${first.id}/time-out`, {
    decision: 'narrow',
    reviewed: nov(3),
    reviewedBy: 'A nurse',
    next,
  });
  const ends = async () =>
    (await ward.get(`treatment/prescriptions?clientId=${ward.ada.id}`)).content.map(({ endDate }) => endDate);

  await accepted(ward.admin.patch(`/api/stays/${discharge}`, { date: nov(7) }));
  expect(await ends()).toEqual([nov(expected[0]), nov(3)]);
  await accepted(ward.admin.delete(`/api/stays/${discharge}`));
  expect(await ends()).toEqual([nov(expected[1]), nov(3)]);
});

test.each([
  ['stop', 'discharge'],
  ['discharge', 'stop'],
  ['narrow', 'discharge'],
  ['discharge', 'narrow'],
])('Continue gives back no day past a discharge: %s, then %s', async (...order) => {
  const ward = await november();
  const { id } = await ward.course(nov(1), nov(10));
  const decide = (decision, more) =>
    ward.post(`treatment/prescriptions/${id}/time-out`, { decision, reviewed: nov(3), reviewedBy: 'A nurse', ...more });
  let discharge;
  for (const step of order) {
    if (step !== 'discharge') await decide(step, step === 'narrow' && { next: { medicationId: 'Cephalexin' } });
    else {
      const { treatments } = await ward.get(`clients/${ward.ada.id}/open-records?date=${nov(5)}`);
      discharge = await ward.stay('discharge', nov(5), { endTreatmentIds: treatments.map((each) => each.id) });
    }
  }
  await ward.stay('admit', nov(8), { unitId: 1 });
  await decide('continue', { deleteNext: true });
  expect(await ward.total('days-of-therapy')).toBe(5);
  await accepted(ward.admin.patch(`/api/stays/${discharge}`, { date: nov(6) }));
  expect(await ward.total('days-of-therapy')).toBe(6);
});
