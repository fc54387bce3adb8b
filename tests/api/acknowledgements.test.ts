import { expect, test } from 'vitest';
import { acknowledgeResult, openCaseForResult } from '../../src/domain/acknowledgements/acknowledge';
import { listInbox } from '../../src/domain/views/inbox';
import { deviceOf } from '../support/test-device';
import { ACKNOWLEDGEMENTS, CONTACT, CPE, DROPLET_AND_CONTACT, ENHANCED_BARRIER, openInbox, screen } from './inbox-ward';
import { accepted, errorsOf, signedInAs, verdict } from './ward';

test('no action needs a reason, and keeps who and when', async () => {
  const { ada, addLab, acknowledge, inbox, nurse, clock } = await openInbox();
  const lab = await addLab(ada);
  expect(await errorsOf(acknowledge(lab, {}))).toEqual({ reason: 'Say why no action is needed' });
  await accepted(acknowledge(lab));
  expect(await inbox()).toEqual([]);
  const kept = { by: 'Test nurse', created: clock.now, actions: ['none'], reason: 'No symptoms' };
  expect((await accepted(nurse.get(ACKNOWLEDGEMENTS))).content).toMatchObject([kept]);
  expect((await accepted(nurse.get(`/api/clients/${ada.id}/timeline`))).events[0]).toMatchObject({
    title: 'Acknowledged by Test nurse',
    detail: 'Positive for Escherichia coli. No action: No symptoms',
  });
});

test('one act makes a carrier and starts her precautions, with no case', async () => {
  const { ada, addLab, acknowledge, inbox, flags, standing, clock } = await openInbox();
  const lab = await addLab(ada, screen);
  const [item] = await inbox();
  expect(item).toMatchObject({ carrier: { known: false, carriage: 'colonised' }, precautionIds: [CONTACT] });
  await accepted(acknowledge(lab, { carrier: { carriage: 'colonised' }, precautionIds: [CONTACT] }));
  expect(await flags()).toMatchObject([
    { kind: 'organism', organism: CPE, carriage: 'colonised', site: 'Rectal swab', startDate: '2026-03-06' },
  ]);
  expect([await standing('precaution'), await standing('case'), await inbox()]).toMatchObject([
    [{ precautionId: CONTACT, caseId: null, startDate: clock.now, endDate: null }],
    [],
    [],
  ]);
});

test("a known carrier's next positive is a swab on the same flag", async () => {
  const { ada, addLab, acknowledge, inbox, flags } = await openInbox();
  await accepted(acknowledge(await addLab(ada, screen), { carrier: {}, precautionIds: [CONTACT] }));
  const again = { organism: 'Klebsiella pneumoniae', resistance: ['carbapenemase'], collectionDate: '2026-03-08' };
  const lab = await addLab(ada, { ...screen, ...again, labId: 'L2' });
  expect(await inbox()).toMatchObject([{ carrier: { known: true }, precautionIds: [], inForce: [CONTACT] }]);
  await accepted(acknowledge(lab, { carrier: {} }));
  expect(await flags()).toMatchObject([{ organism: CPE, swabs: [{ date: '2026-03-08', result: 'positive' }] }]);
});

test("an infection's precautions belong to its case, and a carrier's outlast it", async () => {
  const { ada, addLab, acknowledge, openCase, inbox, standing } = await openInbox();
  const precautions = [{ precautionId: CONTACT, startDate: '2026-03-05T15:00:00Z' }];
  const { id: caseId } = await openCase(ada, { precautions });
  const flu = await addLab(ada, { caseId, organism: 'Influenza A', source: 'Nasopharyngeal swab', colonyCount: null });
  const mrsa = await addLab(ada, { caseId, organism: 'MRSA', labId: 'L2' });
  const advised = Object.fromEntries((await inbox()).map(({ lab, precautionIds }) => [lab.id, precautionIds]));
  expect(advised).toEqual({ [flu.id]: [DROPLET_AND_CONTACT], [mrsa.id]: [CONTACT] });
  for (const lab of [flu, mrsa]) await accepted(acknowledge(lab, { precautionIds: advised[lab.id] }));
  expect((await standing('precaution')).map((each) => `${each.precautionId} ${each.caseId}`).toSorted()).toEqual([
    `${CONTACT} ${caseId}`,
    `${CONTACT} null`,
    `${DROPLET_AND_CONTACT} ${caseId}`,
  ]);
});

test('under US rules a carrier is offered Enhanced Barrier, where the home uses it for that organism', async () => {
  const { ada, addLab, inbox, admin, later } = await openInbox();
  await accepted(admin.put('/api/organization/settings', { region: 'US' }));
  await addLab(ada, screen);
  later();
  await addLab(ada, { ...screen, labId: 'L2', organism: 'VRE' });
  const advised = async () => (await inbox()).map(({ precautionIds }) => precautionIds);
  expect(await advised()).toEqual([[ENHANCED_BARRIER], []]);
  await accepted(admin.put('/api/organization/settings', { barrierOrganisms: ['vre'] }));
  expect(await advised()).toEqual([[ENHANCED_BARRIER], [ENHANCED_BARRIER]]);
});

test('linking, or opening a case, gives the case its result', async () => {
  const { ada, addLab, acknowledge, openUti, readCase, nurse, inbox, admit } = await openInbox();
  const [uti, urine] = [await openUti(ada), await addLab(ada)];
  await accepted(acknowledge(urine, { caseId: uti.id }));
  expect(await readCase(uti.id)).toMatchObject({ primaryOrganism: 'Escherichia coli' });

  const blood = await addLab(ada, { labId: 'L2', source: 'Blood', organism: 'Enterococcus' });
  const opening = { resultId: blood.id, infectionSite: 'BSI', onsetDate: '2026-03-06' };
  const ofAnother = nurse.post('/api/inbox/cases', { ...opening, clientId: (await admit({ patientId: '8' })).id });
  expect(await errorsOf(ofAnother)).toEqual({ clientId: 'Choose the person whose result this is' });
  const { id } = await accepted(nurse.post('/api/inbox/cases', { ...opening, clientId: ada.id }));
  expect([await readCase(id), await inbox()]).toMatchObject([{ primaryOrganism: 'Enterococcus' }, []]);
});

test('each action needs its own right, at the facility', async () => {
  const ward = await openInbox();
  const lab = await ward.addLab(ward.ada, screen);
  const answer = { resultId: lab.id, carrier: {}, precautionIds: [CONTACT] };
  const withoutTreatments = await signedInAs(ward, ['ROLE_USER', 'ROLE_NURSE', 'ROLE_LAB_RESULTS']);
  const verdicts = [];
  for (const client of [ward.as('viewer'), ward.as('outsider'), withoutTreatments])
    verdicts.push(await verdict(client.post(ACKNOWLEDGEMENTS, answer)));
  expect(verdicts).toEqual(['403 forbidden', '404 not-found', '403 forbidden']);
  expect([await ward.flags(), (await ward.inbox()).length]).toEqual([[], 1]);
});

test('one that was a slip is put back, and what it did stays', async () => {
  const { ada, addLab, acknowledge, inbox, flags, nurse } = await openInbox();
  const { id } = await accepted(acknowledge(await addLab(ada, screen), { carrier: {} }));
  for (let taps = 0; taps < 2; taps++) await accepted(nurse.delete(`${ACKNOWLEDGEMENTS}/${id}`));
  expect([await inbox(), await flags()]).toMatchObject([[{ earlier: null, carrier: { known: true } }], [{}]]);
  expect((await accepted(nurse.get(ACKNOWLEDGEMENTS))).content).toEqual([]);
});

test('a result that two merged records both held is read once', async () => {
  const { ada, admit, addLab, acknowledge, inbox, admin } = await openInbox();
  const twin = await admit({ patientId: '8', admissionDate: '2026-01-05' });
  await addLab(ada);
  await accepted(acknowledge(await addLab(twin)));
  await accepted(admin.post(`/api/clients/${ada.id}/merge`, { otherId: twin.id }));
  expect(await inbox()).toEqual([]);
});

async function twoTablets(result) {
  const ward = await openInbox();
  const lab = await ward.addLab(ward.ada, result);
  const tablets = [await deviceOf(ward, 'nurse'), await deviceOf(ward, 'colleague')];
  const [{ version, title: finding }] = await tablets[0].query(listInbox);
  async function syncAll(order = tablets) {
    for (const tablet of [...order, ...order]) await tablet.sync();
    for (const tablet of order) expect(await tablet.outbox()).toEqual([]);
  }
  return { ...ward, lab, tablets, read: { resultId: lab.id, version, finding }, syncAll };
}

test('two people who act at once, offline, meet no conflict and double nothing', async () => {
  const { tablets, read, syncAll, flags, standing, inbox, later } = await twoTablets(screen);
  for (const tablet of tablets) {
    await tablet.save(acknowledgeResult, { ...read, carrier: { organism: CPE }, precautionIds: [CONTACT] });
    expect(await tablet.query(listInbox)).toEqual([]);
    later();
  }
  await syncAll(tablets.toReversed());
  expect([await flags(), await standing('precaution'), await inbox()]).toMatchObject([[{ organism: CPE }], [{}], []]);
  expect((await standing('acknowledgement')).map(({ by }) => by).toSorted()).toEqual(['Test colleague', 'Test nurse']);
});

test('two people who each open a case leave the second flagged for merging', async () => {
  const { tablets, read, syncAll, standing, ada } = await twoTablets({ source: 'Blood' });
  for (const tablet of tablets)
    await tablet.save(openCaseForResult, { ...read, personId: ada.id, infectionSite: 'BSI', onsetDate: '2026-03-06' });
  await syncAll();
  const [first, second] = await standing('case');
  expect([second.duplicateOf, (await standing('lab'))[0].caseId]).toEqual([first.id, first.id]);
});

test.each([
  [{ organism: 'VRE' }, 'Positive for VRE'],
  [{ result: 'Negative' }, 'Now Negative'],
])('an acknowledgement that crosses the correction %j does not hide it', async (correction, title) => {
  const { tablets, read, syncAll, edit, lab, inbox, later, flags } = await twoTablets(screen);
  await tablets[0].save(acknowledgeResult, { ...read, carrier: { organism: CPE } });
  later();
  await edit(lab, correction);
  await syncAll();
  expect(await inbox()).toMatchObject([{ title, earlier: { finding: `Positive for ${CPE}`, actions: ['carrier'] } }]);
  expect(await flags()).toMatchObject([{ organism: CPE }]);
});
