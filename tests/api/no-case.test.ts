import { describe, expect, test } from 'vitest';
import { precautionTypeList } from '../../src/domain/case-record/lists';
import { outlastingCase } from '../../src/domain/cases/lasting-precautions';
import { listPrecautions } from '../../src/domain/cases/list-precautions';
import { addPrecautions, updatePrecaution } from '../../src/domain/cases/precaution-commands';
import { resolveCase } from '../../src/domain/cases/resolve-case';
import { defaultEntries } from '../../src/domain/lists/default-entries';
import { List } from '../../src/domain/lists/list';
import { recordTreatment } from '../../src/domain/treatments/treatment-commands';
import { deviceOf } from '../support/test-device';
import { accepted, errorsOf, openWard, prescription, resolution, verdict } from './ward';

const [CONTACT, DROPLET, ENHANCED_BARRIER] = [1, 2, 5];
const MARCH = { start: '2026-03-01', end: '2026-03-10' };
const decolonisation = { medicationId: 'Mupirocin', route: 'Topical', prophylactic: true };

/** Today is 10 March 2026. Ada carries MRSA. */
async function withCarrier() {
  const ward = await openWard();
  const { admin } = ward;
  const ada = await ward.admit({ bedId: 1, admissionDate: '2026-01-01' });
  const flag = (fields) => accepted(admin.post(`/api/clients/${ada.id}/flags`, fields));
  const { flags } = await flag({ kind: 'organism', organism: 'MRSA', startDate: '2026-02-01' });
  return {
    ...ward,
    ada,
    clear: (endDate) => flag({ flagId: flags[0].id, endDate }),
    start: async (precautionId, fields = {}, { id } = ada) =>
      (
        await accepted(
          admin.post('/api/precautions', [
            { clientId: id, precautionId, startDate: '2026-03-01T15:00:00Z', ...fields },
          ]),
        )
      )[0],
    link: ({ id }, caseId) => admin.patch(`/api/precautions/${id}`, { symptomDetailId: caseId }),
    precautions: async () => (await accepted(admin.get(`/api/precautions?clientId=${ada.id}&size=50`))).content,
    tasks: async () =>
      (await accepted(admin.get('/api/round')))
        .flatMap(({ stops }) => stops.flatMap(({ tasks }) => tasks))
        .map(({ title, detail }) => `${title}: ${detail}`),
    total: async (slug, filter) =>
      (await accepted(admin.post(`/api/analysis/${slug}`, { facIds: [1], ...filter }))).summary.totals.total,
  };
}

test('a carrier with precautions, a positive screen and a treatment changes no infection rate', async () => {
  const ward = await openWard();
  const { admin } = ward;
  const [ill, carrier] = [
    await ward.admit({ bedId: 1, admissionDate: '2026-03-01' }),
    await ward.admit({ bedId: 3, patientId: '008', admissionDate: '2026-03-01' }),
  ];
  await ward.openCase(ill);
  const dates = { facIds: [1], onsetDateFrom: MARCH.start, onsetDateTo: MARCH.end };
  const summaries = async () => [
    (await accepted(admin.post('/api/analysis/infection-rates', dates))).summary,
    (await accepted(admin.post('/api/analysis/case-frequency', dates))).summary,
  ];
  const before = await summaries();
  // One case in the ten days of two residents.
  expect(before[0].totals.total).toMatchObject({ count: 1, value: 50 });

  const flag = { kind: 'organism', organism: 'MRSA', carriage: 'infected', startDate: '2026-03-02' };
  await accepted(admin.post(`/api/clients/${carrier.id}/flags`, flag));
  const both = [CONTACT, ENHANCED_BARRIER].map((precautionId) => ({
    clientId: carrier.id,
    precautionId,
    startDate: '2026-03-02T15:00:00Z',
  }));
  await accepted(admin.post('/api/precautions', both));
  await ward.addLab(carrier, { organism: 'MRSA', reason: 'Surveillance' });
  await ward.prescribe(carrier, decolonisation);
  expect(await summaries()).toEqual(before);
});

test('with no case, Contact counts isolation days, and Enhanced Barrier none', async () => {
  const { start, total, admin } = await withCarrier();
  await start(ENHANCED_BARRIER);
  expect((await total('isolation-days', MARCH)).count).toBe(0);
  await start(CONTACT, { startDate: '2026-03-04T15:00:00Z' });
  expect((await total('isolation-days', MARCH)).count).toBe(7);
  const { summary } = await accepted(
    admin.post('/api/analysis/isolation-days', { ...MARCH, groupBy: 'infectionSite' }),
  );
  expect(summary.groups.map(({ label }) => label)).toEqual(['No case']);
});

test('treatments with no case reach the round, stewardship, its report and the timeline', async () => {
  const { ada, admin, prescribe, start, tasks } = await withCarrier();
  await prescribe(ada, decolonisation);
  await prescribe(ada, { medicationId: 'Nitrofurantoin', prophylactic: true, endDate: null });
  await prescribe(ada, { startDate: '2026-03-08' });
  await start(ENHANCED_BARRIER);
  expect(await tasks()).toEqual(['Antibiotic time-out due: Day 3 of Ciprofloxacin']);
  const { overall } = await accepted(admin.get('/api/treatment/stewardship'));
  expect(overall).toMatchObject({ starts: 2, withoutCriteria: 1 });
  expect(JSON.stringify(await accepted(admin.get('/api/treatment/time-outs/export')))).toContain('Mupirocin');
  const { events } = await accepted(admin.get(`/api/clients/${ada.id}/timeline`));
  expect(events.map(({ title }) => title)).toEqual(
    expect.arrayContaining(['Start of Mupirocin', 'Start of Enhanced Barrier precautions']),
  );
});

test.each(['death', 'discharge'])('a %s offers and ends what has no case', async (kind) => {
  const { ada, admin, prescribe, start, precautions } = await withCarrier();
  const [course, barrier] = [await prescribe(ada, decolonisation), await start(ENHANCED_BARRIER)];
  const open = await accepted(admin.get(`/api/clients/${ada.id}/open-records?date=2026-03-08`));
  expect([...open.treatments, ...open.precautions].map(({ id }) => id)).toEqual([course.id, barrier.id]);
  const ending = { kind, date: '2026-03-08', endTreatmentIds: [course.id], endPrecautionIds: [barrier.id] };
  await accepted(admin.post(`/api/clients/${ada.id}/stays`, ending));
  expect(await precautions()).toMatchObject([{ lastDay: '2026-03-08' }]);
  expect((await accepted(admin.get('/api/treatment/prescriptions'))).content).toMatchObject([
    { endDate: '2026-03-08' },
  ]);
});

describe('reviews on the round', () => {
  test('a carrier’s Contact is due after 30 days, their Droplet after 5, and Enhanced Barrier never', async () => {
    const { start, tasks, clock } = await withCarrier();
    for (const kind of [CONTACT, DROPLET, ENHANCED_BARRIER]) await start(kind);
    clock.now = '2026-04-08T15:00:00.000Z';
    expect(await tasks()).toEqual(['Review Droplet precautions: Not reviewed for 29 days']);
    clock.now = '2026-04-09T15:00:00.000Z';
    expect((await tasks()).toSorted()).toEqual([
      'Review Contact precautions: Not reviewed for 30 days',
      'Review Droplet precautions: Not reviewed for 30 days',
    ]);
  });

  test('it is due after 5 once they are cleared', async () => {
    const { start, tasks, clock, clear } = await withCarrier();
    await start(CONTACT);
    clock.now = '2026-03-15T15:00:00.000Z';
    expect(await tasks()).toEqual([]);
    await clear('2026-03-15');
    expect(await tasks()).toEqual(['Review Contact precautions: Not reviewed for 5 days']);
  });

  test('it is due after 5 while it belongs to an open case', async () => {
    const { ada, start, tasks, clock, openCase } = await withCarrier();
    await start(CONTACT, { symptomDetailId: (await openCase(ada)).id });
    clock.now = '2026-03-15T15:00:00.000Z';
    expect(await tasks()).toContain('Review Contact precautions: Not reviewed for 5 days');
  });
});

describe('linking a precaution', () => {
  test('it joins one of the person’s cases, and leaves it before joining another', async () => {
    const { ada, start, link, openCase, openUti, admit, readCase } = await withCarrier();
    const [contact, gi, uti] = [await start(CONTACT), await openCase(ada), await openUti(ada)];
    const anothers = await openCase(await admit({ patientId: '008' }));
    expect(await errorsOf(link(contact, anothers.id))).toEqual({ symptomDetailId: 'Choose a case of this person' });
    await accepted(link(contact, gi.id));
    expect((await readCase(gi.id)).precautions).toMatchObject([{ id: contact.id }]);
    expect((await errorsOf(link(contact, uti.id))).symptomDetailId).toMatch(/Unlink it first/);
    await accepted(link(contact, null));
    await accepted(link(contact, uti.id));
    expect([(await readCase(gi.id)).precautions, (await readCase(uti.id)).precautions.length]).toEqual([[], 1]);
  });

  test('whoever deletes the case without having seen the link is asked again', async () => {
    const { ada, admin, start, link, openCase } = await withCarrier();
    const [contact, gi] = [await start(CONTACT), await openCase(ada)];
    await accepted(link(contact, gi.id));
    const deleting = { active: false, neverIsolated: true, seenRevision: gi.revision };
    expect(await verdict(admin.put(`/api/symptomDetails/${gi.id}`, deleting))).toBe('409 conflict');
  });

  test('once unlinked, its end no longer follows the resolution', async () => {
    const { ada, admin, start, link, openCase, precautions } = await withCarrier();
    const gi = await openCase(ada);
    const contact = await start(CONTACT, { symptomDetailId: gi.id });
    await accepted(admin.post(`/api/infection/${gi.id}/resolve`, { ...resolution, endPrecautionIds: [contact.id] }));
    await accepted(link(contact, null));
    await accepted(admin.post(`/api/infection/${gi.id}/resolve`, { ...resolution, resolutionDate: '2026-03-06' }));
    expect(await precautions()).toMatchObject([{ lastDay: '2026-03-09' }]);
  });

  test('a resolution that was queued leaves alone one that a colleague has since unlinked', async () => {
    const ward = await withCarrier();
    const gi = await ward.openCase(ward.ada);
    const contact = await ward.start(CONTACT, { symptomDetailId: gi.id });
    const tablet = await deviceOf(ward, 'nurse');
    await tablet.save(resolveCase, { id: gi.id, ...resolution, endPrecautionIds: [contact.id] });
    await accepted(ward.link(contact, null));
    await tablet.sync();
    expect(await tablet.outbox()).toEqual([]);
    expect((await ward.readCase(gi.id)).outcome).toBe('Resolved');
    expect(await ward.precautions()).toMatchObject([{ state: 'active' }]);
  });

  test('a link across two merged records must go before the merge is undone', async () => {
    const { ada, admin, admit, start, link, openCase, precautions } = await withCarrier();
    const twin = await admit({ patientId: '008', admissionDate: '2026-01-01' });
    const [contact, gi] = [await start(CONTACT, {}, twin), await openCase(ada)];
    await accepted(admin.post(`/api/clients/${ada.id}/merge`, { otherId: twin.id }));
    await accepted(link(contact, gi.id));
    const undo = () => admin.post(`/api/clients/${ada.id}/unmerge`, { otherId: twin.id });
    expect(JSON.stringify((await undo()).body)).toMatch(/A precaution of one record .* Unlink it first/);
    await accepted(link(contact, null));
    await accepted(undo());
    expect(await precautions()).toEqual([]);
  });
});

test('deleting an invented case takes it out of the rate, and keeps its precautions and their days', async () => {
  const { ada, admin, start, openCase, precautions, total } = await withCarrier();
  const invented = await openCase(ada, { infectionSite: 'ARO', symptomIds: [] });
  await start(CONTACT, { symptomDetailId: invented.id });
  const cases = async () =>
    (await total('infection-rates', { onsetDateFrom: MARCH.start, onsetDateTo: MARCH.end })).count;
  expect(await cases()).toBe(1);
  await accepted(admin.put(`/api/symptomDetails/${invented.id}`, { active: false }));
  expect(await cases()).toBe(0);
  expect(await precautions()).toMatchObject([{ state: 'active', infectionCase: null, isolationDays: 10 }]);
});

test.each([
  ['a carrier’s only Contact', [CONTACT, DROPLET], [], true, [CONTACT]],
  ['no Contact of someone who carries nothing', [CONTACT], [], false, []],
  ['no Contact of a carrier who has their own', [CONTACT], [CONTACT], true, []],
  ['no Contact of a carrier who is on Enhanced Barrier', [CONTACT], [ENHANCED_BARRIER], true, []],
  ['Enhanced Barrier, with or without a flag', [ENHANCED_BARRIER], [DROPLET], false, [ENHANCED_BARRIER]],
])('what outlasts a case is %s', (_, ofCase, apart, isCarrier, kept) => {
  const running = (caseId) => (precautionId) => ({ caseId, precautionId, state: 'active', endDate: null });
  const theirs = [...ofCase.map(running('case')), ...apart.map(running(null))];
  const flags = [{ kind: 'organism', active: true, endDate: isCarrier ? null : '2026-01-01' }];
  const kinds = new List(precautionTypeList, defaultEntries(precautionTypeList));
  expect(outlastingCase('case', theirs, flags, kinds).map(({ precautionId }) => precautionId)).toEqual(kept);
});

test('a tablet starts, links and ends them offline', async () => {
  const ward = await withCarrier();
  const [gi, personId, id] = [await ward.openCase(ward.ada), ward.ada.id, crypto.randomUUID()];
  const tablet = await deviceOf(ward, 'nurse');
  await tablet.save(addPrecautions, {
    precautions: [{ id, personId, precautionId: CONTACT, startDate: '2026-03-06T15:00:00Z' }],
  });
  await tablet.save(recordTreatment, { ...prescription, ...decolonisation, personId });
  await tablet.save(updatePrecaution, { id, caseId: gi.id, from: { caseId: null } });
  await tablet.save(updatePrecaution, { id, endDate: '2026-03-09T15:00:00Z', from: { endDate: null } });
  const wanted = [{ state: 'ended', infectionCase: { id: gi.id }, isolationDays: 4 }];
  expect((await tablet.query(listPrecautions, { personId })).content).toMatchObject(wanted);
  await tablet.sync();
  expect(await tablet.outbox()).toEqual([]);
  expect(await ward.precautions()).toMatchObject(wanted);
  expect(await ward.count('/api/treatment/prescriptions')).toBe(1);
});
