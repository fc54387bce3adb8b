import { expect, test } from 'vitest';
import { recordImmunization } from '../../src/domain/immunizations/immunization-commands';
import { bundle, dose, patient } from '../support/records-system';
import { connected } from './records-system-ward';

const DAY = '2025-10-01';
const notDone = (statusReason) => ({ status: 'not-done', statusReason });
const coded = (code) => ({ coding: [{ system: 'http://terminology.hl7.org/CodeSystem/v3-ActReason', code }] });
const outcome = (severity) => ({
  resourceType: 'OperationOutcome',
  issue: [{ severity, code: 'incomplete', diagnostics: 'The archive did not answer' }],
});

async function clinic() {
  const ward = await connected();
  return {
    ...ward,
    send: (more, ...others) => ward.pull('immunizations', dose('d', 'p1', DAY, more), ...others),
    doses: async () => (await ward.standing('immunization')).map(({ date, declinedReason }) => declinedReason ?? date),
    storedBefore: (fields) =>
      ward.pulledBefore(recordImmunization, 'Immunization/d', {
        description: 'Influenza',
        date: DAY,
        declined: false,
        vaccineType: 'CVX 197',
        ...fields,
      }),
  };
}

test.each(['2025-10-02T01:30:00Z', '2025-10-02T03:30:00+02:00', '2025-10-01T21:30:00-04:00'])(
  "puts a dose at %s on the facility's day, where an earlier pull had the next",
  async (occurrenceDateTime) => {
    const { send, doses, storedBefore } = await clinic();
    await storedBefore({ date: '2025-10-02' });
    expect(await send({ occurrenceDateTime })).toMatchObject({ updated: 1 });
    expect(await doses()).toEqual([DAY]);
  },
);

test.each([coded('OSTOCK'), coded('VACEFF'), { text: 'Out of stock' }])(
  'does not call %j a refusal, and takes back the one that an earlier pull stored',
  async (reason) => {
    const { send, doses, storedBefore } = await clinic();
    await storedBefore({ declined: true, declinedReason: 'Other' });
    expect((await send(notDone(reason))).setAside).toEqual([
      { reason: expect.stringContaining('Not given'), count: 1 },
    ]);
    expect(await doses()).toEqual([]);
    await send({});
    expect(await doses()).toEqual([DAY]);
  },
);

test.each([
  [coded('PATOBJ'), 'Declined by the person'],
  [coded('MEDPREC'), 'Medical contraindication'],
  [coded('IMMUNE'), 'Already immunized'],
  [{ text: 'Resident refused' }, 'Resident refused'],
])('stores %j as declined', async (reason, expected) => {
  const { send, doses } = await clinic();
  await send(notDone(reason));
  expect(await doses()).toEqual([expected]);
});

test.each([
  [{ isSubpotent: true }, 'subpotent', null],
  [{ occurrenceDateTime: '2025-10' }, 'no whole date', 'dose'],
  [{ occurrenceDateTime: '2025-02-30' }, 'no whole date', 'dose'],
  [{ occurrenceDateTime: undefined, occurrenceString: 'last fall' }, 'no whole date', 'dose'],
  [{ ...notDone(coded('PATOBJ')), occurrenceDateTime: '2024', recorded: DAY }, 'no whole date', 'refusal'],
  [notDone(undefined), 'whether it was declined', 'refusal'],
  [notDone({ text: 'Not refused, in hospital' }), 'whether it was declined', 'refusal'],
  [{ status: undefined }, 'whether it was given', 'dose'],
  [{ modifierExtension: [{ url: 'urn:x:forecast' }] }, 'urn:x:forecast', 'dose'],
  [{ vaccineCode: { coding: [{ system: 'urn:x', code: '9' }] } }, 'only by a code', null],
])('keeps %j out of coverage, and names it to a person', async (fields, reason, action) => {
  const { send, doses, toCheck, storedBefore } = await clinic();
  await storedBefore();
  await send(fields);
  expect(await doses()).toEqual([]);
  expect(await toCheck()).toMatchObject([{ name: 'Ada Lovell', reason: expect.stringContaining(reason), action }]);
});

test('takes the day that a person gives for half a date, until the records system has one', async () => {
  const { send, doses, toCheck, settle } = await clinic();
  await send({ occurrenceDateTime: '2025-10' });
  await settle({ startDate: '2025-10-20' });
  await send({ occurrenceDateTime: '2025-10' });
  expect([await doses(), await toCheck()]).toEqual([['2025-10-20'], []]);
  await send({});
  expect(await doses()).toEqual([DAY]);
});

test('names a dose that a rule here refuses', async () => {
  const { send, toCheck } = await clinic();
  await send({ occurrenceDateTime: '2026-10-01' });
  expect(await toCheck()).toMatchObject([{ title: 'Influenza', reason: expect.stringContaining('future') }]);
});

test('keeps a dose that was entered again in place of an error', async () => {
  const { send, system, doses } = await clinic();
  await system.put(dose('again', 'p1', DAY, { status: 'entered-in-error' }));
  await send({});
  await send({ status: 'entered-in-error' }, dose('again', 'p1', DAY));
  expect(await doses()).toEqual([DAY]);
});

test("reads versioned and absolute references, and takes no one else's dose from a server that does not filter", async () => {
  const { send, system, doses, toCheck } = await clinic();
  system.ignored = ['patient'];
  const of = (reference) => ({ patient: { reference } });
  await send(
    of('Patient/p1/_history/1'),
    dose('other', 'p10', '2025-11-01'),
    dose('far', '', '2025-12-01', of('https://other.example/fhir/Patient/p1')),
  );
  await send({ ...of(`${system.address}/Patient/p1/_history/2`), occurrenceDateTime: '2025-10-03' });
  expect(await doses()).toEqual(['2025-10-03']);
  expect(await toCheck()).toMatchObject([{ reason: expect.stringContaining('whose'), action: null }]);
});

test('does not take a namesake for a resident when the server ignores the record number', async () => {
  const { admin, path, system, toCheck } = await clinic();
  system.ignored = ['identifier'];
  await system.put(patient('p1', '999', 'Lovell'));
  expect((await admin.post(path('immunizations'))).status).toBe(404);
  expect(await toCheck()).toMatchObject([{ name: 'Ada Lovell', title: 'Nothing was pulled' }]);
});

test('shows a warning that comes with a search, and takes nothing from one that failed', async () => {
  const { admin, path, pull, system, doses, toCheck } = await clinic();
  const answering = (...entries) =>
    (system.intercept = ({ url }) => url.includes('/Immunization?') && [200, bundle(...entries)]);
  answering(dose('d', 'p1', DAY), outcome('error'));
  expect((await admin.post(path('immunizations'))).body.detail).toContain('not whole');
  expect(await doses()).toEqual([]);
  answering(dose('d', 'p1', DAY), outcome('warning'), outcome('information'));
  expect(await pull('immunizations')).toMatchObject({ created: 1 });
  expect(await toCheck()).toMatchObject([{ facts: [['Warning', 'The archive did not answer']] }]);
});

test('goes on past a resident whom the records system withholds', async () => {
  const { pull, run, system, doses, toCheck } = await clinic();
  await pull('residents', patient('p2', '8', 'Newcomer'), dose('d', 'p2', DAY));
  system.intercept = ({ url }) => url.includes('Patient%2Fp1') && [403, {}];
  expect(await run({})).toMatchObject({ status: 'COMPLETED', result: { created: 1, toCheck: 1 } });
  expect([await doses(), await toCheck()]).toMatchObject([[DAY], [{ name: 'Ada Lovell' }]]);
});
