import { describe, expect, test } from 'vitest';
import { listInbox } from '../../src/domain/views/inbox';
import { recentResults } from '../../src/server/upgrades/recent-results';
import { runUpgrade } from '../../src/server/upgrades/upgrade';
import { obx, oru } from '../support/hl7';
import { deviceOf } from '../support/test-device';
import { openImports } from './importing';
import { ACKNOWLEDGEMENTS, CPE, openInbox, screen } from './inbox-ward';
import { accepted, errorsOf, signedInAs, verdict } from './ward';

const E_COLI = 'Positive for Escherichia coli';
const grew = (organism) => [obx('Bacteria identified', organism)];
/** An import goes by the real clock. */
const ago = (days) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);

describe('what enters', () => {
  test('every positive, with alert organisms first, and no other result', async () => {
    const { ada, addLab, inbox, later } = await openInbox();
    await addLab(ada);
    later();
    await addLab(ada, { ...screen, labId: 'L2' });
    later();
    await addLab(ada, { labId: 'L3', organism: 'Klebsiella pneumoniae', resistance: ['esbl'] });
    for (const result of ['Negative', 'Pending', 'Indeterminate']) await addLab(ada, { labId: result, result });
    expect(await inbox()).toMatchObject([
      { title: `Positive for ${CPE}`, urgent: true, detail: 'Rectal swab, collected 06-03-2026', facId: 1 },
      { title: 'Positive for Klebsiella pneumoniae (ESBL)', urgent: true },
      { title: E_COLI, urgent: false, clientId: ada.id },
    ]);
  });

  test('a pending result when it turns positive, however long it took, and it stays until it is read', async () => {
    const { ada, addLab, edit, titles, clock, as } = await openInbox();
    const lab = await addLab(ada, { result: 'Pending', collectionDate: '2026-01-20', cultureDate: null });
    await edit(lab, { result: 'Positive', cultureDate: '2026-02-20' });
    clock.now = '2026-09-01T15:00:00.000Z';
    expect(await titles('', as('nurse'))).toEqual([E_COLI]);
  });

  test('a typed result by the day that it came, but not one that is history', async () => {
    const { ada, addLab, inbox } = await openInbox();
    await addLab(ada, { labId: 'Slow', collectionDate: '2026-01-20', cultureDate: '2026-03-09' });
    await addLab(ada, { labId: 'Old', collectionDate: '2026-01-20', cultureDate: '2026-02-23' });
    expect((await inbox()).map(({ lab }) => lab.labId)).toEqual(['Slow']);
  });

  test('from a file, only what was collected in the last 14 days', async () => {
    const { admit, load, admin } = await openImports();
    await admit({ admissionDate: '2026-01-05' });
    const [recent, reported] = [ago(12), ago(3)];
    const rows = [ago(60), ago(16), recent].map((day) => `"Lovell, Ada",${day},${day},${reported},MRSA`);
    const file = ['Resident,Lab no,Collected,Reported,Organism,Result', ...rows.map((row) => `${row},Positive`)];
    expect((await load('labs', file.join('\n'))).tally).toBe('3 created');
    expect((await accepted(admin.get('/api/inbox'))).map(({ lab }) => lab.collectionDate)).toEqual([recent]);
  });

  test('at an upgrade, only what was collected in the last 14 days', async () => {
    const { ada, addLab, inbox, database, clock } = await openInbox();
    const now = clock.now;
    // Each is history when it is typed.
    clock.now = '2026-06-01T15:00:00.000Z';
    for (const day of ['2026-02-23', '2026-02-24'])
      await addLab(ada, { labId: day, collectionDate: day, cultureDate: '2026-03-01' });
    await addLab(ada, { result: 'Negative' });
    expect(await inbox()).toEqual([]);
    await database.write((sql) => runUpgrade(sql, recentResults, now));
    expect((await inbox()).map(({ lab }) => lab)).toMatchObject([{ collectionDate: '2026-02-24', revision: 1 }]);
  });

  test("a feed's preliminary find, and again when it is final", async () => {
    const { send, inbox, titles, acknowledge, later } = await openInbox();
    await send(oru('P', '20260307', grew('Escherichia coli')));
    const [early] = await inbox();
    expect(early.title).toBe('Preliminary positive for Escherichia coli');
    await accepted(acknowledge(early.lab));
    later();
    await send(oru('F', '20260308', grew('Escherichia coli')));
    expect(await titles()).toEqual([E_COLI]);
  });

  test('a report that must be read, and messages that match nobody, on a tablet too', async () => {
    const ward = await openInbox();
    await ward.send(oru('F', '20260308', grew('Something odd, query contaminant')));
    for (const id of ['404', '405']) await ward.send(oru('F', '20260308', grew('Escherichia coli'), { 3: id }));
    const waiting = ['A lab report needs to be read', '2 lab messages to match'];
    const tablet = await deviceOf(ward, 'nurse');
    const onTablet = async () => (await tablet.query(listInbox)).map(({ title }) => title);
    expect([await ward.titles(), await onTablet()]).toEqual([waiting, waiting]);
    expect(await ward.titles('', ward.as('outsider'))).toEqual([]);

    for (const { id } of await ward.waiting()) await accepted(ward.review(id, { dismiss: true }));
    await tablet.pull();
    expect(await onTablet()).toEqual([]);
  });

  test('an outbreak signal, until it is answered', async () => {
    const { ada, admit, openCase, inbox, nurse } = await openInbox();
    for (const person of [ada, await admit({ patientId: '8', admissionDate: '2026-01-05' })])
      await openCase(person, { onsetDate: '2026-03-09' });
    const [item, ...others] = await inbox();
    expect([item, others]).toMatchObject([
      { kind: 'signal', urgent: true, title: expect.stringMatching(/^Possible outbreak: 2 GI/) },
      [],
    ]);
    expect(await inbox('?unitIds=2')).toEqual([]);
    await accepted(nurse.post('/api/outbreak/signals/dismissals', { ...item.signal, reason: 'Laxatives' }));
    expect(await inbox()).toEqual([]);
  });
});

describe('a result that changes', () => {
  test.each([
    [{ organism: 'Proteus mirabilis' }, 'Positive for Proteus mirabilis'],
    [{ resistance: ['esbl'] }, `${E_COLI} (ESBL)`],
    [{ result: 'Negative' }, 'Now Negative'],
    [{ source: 'Blood' }, E_COLI],
    [{ colonyCount: 1000 }, E_COLI],
    [{ susceptibilities: [{ medicationId: 13, result: 'R' }] }, E_COLI],
  ])('comes back after %j, with what was acknowledged', async (correction, title) => {
    const { ada, addLab, acknowledge, edit, inbox, later } = await openInbox();
    const lab = await addLab(ada, { susceptibilities: [{ medicationId: 13, result: 'S' }] });
    const [first] = await inbox();
    await accepted(acknowledge(lab));
    later();
    await edit(lab, correction);
    const items = await inbox();
    expect(items).toMatchObject([{ title, earlier: { finding: E_COLI, by: 'Test nurse' } }]);
    expect(items[0].key).not.toBe(first.key);
  });

  test('stays out after a note, a link, a later panel or a rename', async () => {
    const { ada, addLab, acknowledge, edit, inbox, openUti, admin } = await openInbox();
    const lab = await addLab(ada);
    await accepted(acknowledge(lab));
    const { id } = (await accepted(admin.get('/api/lists/organisms'))).find(({ code }) => code === 'e-coli');
    await accepted(admin.put(`/api/lists/organisms/${id}`, { displayText: 'E. coli' }));
    const changes = [{ notes: 'Seen' }, { caseId: (await openUti(ada)).id }];
    for (const change of [...changes, { susceptibilities: [{ medicationId: 13, result: 'S' }] }])
      await edit(lab, change);
    expect(await inbox()).toEqual([]);
  });

  test('leaves if it is put right, or deleted, before anyone has read it', async () => {
    const { ada, addLab, edit, inbox, admin } = await openInbox();
    await edit(await addLab(ada), { result: 'Negative' });
    await accepted(admin.delete(`/api/labs/${(await addLab(ada, { labId: 'L2' })).id}`));
    expect(await inbox()).toEqual([]);
  });

  test('comes back when a file corrects it, and the file takes no acknowledgement for an edit', async () => {
    const { admit, load, admin } = await openImports();
    await admit({ admissionDate: '2026-01-05' });
    const sheet = (result) => `Resident,Lab no,Collected,Result,Organism\n"Lovell, Ada",L1,${ago(3)},${result},MRSA`;
    const inbox = () => accepted(admin.get('/api/inbox'));
    const first = await load('labs', sheet('Positive'));
    await accepted(admin.post(ACKNOWLEDGEMENTS, { resultId: (await inbox())[0].lab.id, reason: 'Known' }));
    expect([(await load('labs', sheet('Positive'))).tally, await inbox()]).toEqual(['1 unchanged', []]);
    const corrected = await load('labs', sheet('Negative'));
    expect([corrected.tally, await inbox()]).toMatchObject(['1 updated', [{ positive: false }]]);
    expect([await corrected.undo(), await inbox(), await first.undo()]).toMatchObject([{ kept: 0 }, [], { kept: 1 }]);
  });

  test('comes back when the laboratory withdraws it', async () => {
    const { send, inbox, acknowledge, later } = await openInbox();
    await send(oru('F', '20260308', grew('MRSA')));
    await accepted(acknowledge((await inbox())[0].lab, { carrier: {} }));
    later();
    await send(oru('C', '20260309', [obx('Bacteria identified', 'MRSA', { 11: 'W' })]));
    const [item] = await inbox();
    expect(item).toMatchObject({ title: 'Withdrawn by the laboratory: MRSA', positive: false, urgent: false });
    await accepted(acknowledge(item.lab, { version: item.version, reason: 'Flag ended' }));
    expect(await inbox()).toEqual([]);
  });
});

describe('the case on offer', () => {
  test('is the one open case that a result from a feed fits', async () => {
    const { ada, send, inbox, openUti, openCase } = await openInbox();
    await openCase(ada);
    await send(oru('F', '20260308', grew('Escherichia coli')));
    const offered = async () => (await inbox())[0].offeredCaseId;
    expect(await offered()).toBeNull();
    const uti = await openUti(ada);
    expect(await offered()).toBe(uti.id);
    await openUti(ada, undefined, { allowDuplicate: true });
    expect(await offered()).toBeNull();
  });

  test('is none for a screen, or for a specimen from well before the onset', async () => {
    const { ada, addLab, inbox, openUti, openCase } = await openInbox();
    await openUti(ada, undefined, { onsetDate: '2026-03-10' });
    await openCase(ada);
    await addLab(ada);
    await addLab(ada, { ...screen, labId: 'L2', source: 'Stool' });
    expect((await inbox()).map(({ offeredCaseId }) => offeredCaseId)).toEqual([null, null]);
  });
});

describe('a treatment whose organism is resistant', () => {
  const resistant = { susceptibilities: [{ medicationId: 13, result: 'R' }] };
  const WARNING = 'Escherichia coli is resistant to Ciprofloxacin';
  const warnings = async ({ inbox }) => (await inbox()).filter(({ kind }) => kind === 'resistant');

  test('is urgent, with or without a case, until someone says why it goes on', async () => {
    const ward = await openInbox();
    const [course, lab] = [await ward.prescribe(ward.ada), await ward.addLab(ward.ada, resistant)];
    await accepted(ward.acknowledge(lab));
    expect(await ward.inbox()).toMatchObject([{ title: WARNING, urgent: true, treatment: { id: course.id } }]);
    const answer = (reason) =>
      ward.nurse.post('/api/inbox/resistant-treatments', { resultId: lab.id, treatmentId: course.id, reason });
    expect(await errorsOf(answer(' '))).toEqual({ reason: 'Say why no action is needed' });
    await accepted(answer('Improving'));
    expect(await ward.inbox()).toEqual([]);
  });

  test('leaves when a time-out stops it', async () => {
    const ward = await openInbox();
    const { id } = await ward.prescribe(ward.ada);
    await ward.addLab(ward.ada, resistant);
    const decision = { decision: 'stop', reviewed: '2026-03-10', reviewedBy: 'A nurse' };
    expect(await warnings(ward)).toHaveLength(1);
    await accepted(ward.nurse.post(`/api/treatment/prescriptions/${id}/time-out`, decision));
    expect(await warnings(ward)).toEqual([]);
  });

  test.each([
    ['MRSA on cephalexin, untested', { organism: 'MRSA', source: 'Wound' }, { medicationId: 'Cephalexin' }, 1],
    ['MRSA on doxycycline, untested', { organism: 'MRSA', source: 'Wound' }, { medicationId: 'Doxycycline' }, 0],
    ['an MRSA screen', { ...screen, organism: 'MRSA' }, { medicationId: 'Cephalexin' }, 0],
    ['a susceptible organism', { susceptibilities: [{ medicationId: 13, result: 'S' }] }, {}, 0],
    ['a course that has ended', resistant, { endDate: '2026-03-09' }, 0],
    ['a culture from 8 days before the course', { ...resistant, collectionDate: '2026-02-26' }, {}, 0],
  ])('%s', async (_, result, order, count) => {
    const ward = await openInbox();
    await ward.prescribe(ward.ada, order);
    await ward.addLab(ward.ada, result);
    expect(await warnings(ward)).toHaveLength(count);
  });
});

describe('alert organisms', () => {
  const PATH = '/api/facilities/1/alert-organisms';

  test("are each home's own, and a lead's to change", async () => {
    const { ada, addLab, admit, admin, nurse, inbox } = await openInbox();
    const bo = await admit({ facId: 2, unitId: 3, patientId: '8', admissionDate: '2026-01-05' });
    for (const person of [ada, bo])
      for (const found of [{}, { labId: 'L2', organism: 'Staphylococcus aureus', resistance: ['methicillin'] }])
        await addLab(person, found);
    const choices = await accepted(nurse.get(PATH));
    const [add, remove] = ['Escherichia coli', 'MRSA'].map((name) => [
      choices.find(({ displayText }) => displayText === name).id,
    ]);
    expect(await verdict(nurse.post(PATH, { add }))).toBe('403 forbidden');
    expect(await errorsOf(admin.post(PATH, { add: [9999] }))).toEqual({ add: 'Choose one from the list' });
    await accepted(admin.post(PATH, { add, remove }));
    const urgentAt = async (id) =>
      (await inbox(`?facIds=${id}`, admin)).flatMap((item) => (item.urgent ? item.title : []));
    expect([await urgentAt(1), await urgentAt(2)]).toEqual([
      [E_COLI],
      ['Positive for Staphylococcus aureus (Methicillin-resistant)'],
    ]);
  });
});

test('shows each user only what they may see, and follows a resident who moves', async () => {
  const ward = await openInbox();
  const { ada, addLab, hire, titles, as, admin, openUti } = ward;
  await addLab(ada, { caseId: (await openUti(ada)).id });
  await addLab(await hire(), { labId: 'L2', organism: 'Proteus mirabilis' });
  const withoutLabs = await signedInAs(ward, ['ROLE_USER', 'ROLE_NURSE']);
  const counts = async () => {
    const all = [];
    for (const client of [admin, as('nurse'), as('viewer'), as('outsider'), withoutLabs])
      all.push((await titles('', client)).length);
    return all;
  };
  expect(await counts()).toEqual([2, 1, 1, 0, 0]);
  expect(await verdict(as('observer').get('/api/inbox'))).toBe('403 forbidden');
  await accepted(admin.post(`/api/clients/${ada.id}/stays`, { kind: 'transfer', facId: 2, unitId: 3 }));
  expect(await ward.inbox('', as('outsider'))).toMatchObject([{ facId: 2, title: E_COLI }]);
});
