import { expect, test } from 'vitest';
import { presets } from '../../src/domain/accounts/presets';
import { transferSheet } from '../../src/domain/moves/transfer-sheet';
import { pagesOf } from '../documents/pdf-pages';
import { deviceOf } from '../support/test-device';
import { accepted, errorsOf, openWard, signedInAs } from './ward';

/** Today is 10 March 2026. */
async function withAda() {
  const ward = await openWard();
  const { admin } = ward;
  const ada = await ward.admit({ bedId: 1, admissionDate: '2025-01-01', dateOfBirth: '1938-12-10', gender: 'FEMALE' });
  const path = `/api/clients/${ada.id}/transfer-sheet`;
  return {
    ...ward,
    ada,
    path,
    flag: (fields) => accepted(admin.post(`/api/clients/${ada.id}/flags`, { startDate: '2026-02-01', ...fields })),
    isolate: async (precautionId, fields) =>
      (
        await accepted(
          admin.post('/api/precautions', [
            { clientId: ada.id, precautionId, startDate: '2026-03-01T15:00:00Z', ...fields },
          ]),
        )
      )[0],
    vaccinate: (description, date, fields) =>
      accepted(admin.post('/api/immunization', { clientId: ada.id, description, date, declined: false, ...fields })),
    sheet: async (client = admin) =>
      Object.fromEntries(
        (await accepted(client.get(path))).sections.map(({ title, entries, instead }) => [
          title,
          instead ?? entries.map(({ name, detail }) => `${name} | ${detail}`),
        ]),
      ),
    printed: async () => pagesOf(await accepted(admin.get(`${path}/export`))),
  };
}

test('with nothing recorded, every section says so', async () => {
  const { sheet, printed } = await withAda();
  const { Resident, 'Sent from': from, ...clinical } = await sheet();
  expect(Resident).toEqual(['Ada Lovell | Born 10 Dec 1938 · Female · ID 007']);
  expect(from[1]).toMatch(/^Call \| _+ · Ask for Test admin/);
  expect(Object.values(clinical).map((said) => said.slice(0, 13))).toEqual(Array(10).fill('None recorded'));
  const [page, ...others] = await printed();
  expect([page.texts.filter((text) => text.startsWith('None recorded')).length, others]).toEqual([10, []]);
});

test('it has what is true now, and what a hospital should know of the recent past', async () => {
  const ward = await withAda();
  const { ada, admin, flag, isolate, prescribe, addLab, vaccinate } = ward;
  await accepted(admin.put('/api/organization/facilities/1', { phone: '416-555-0100' }));
  await isolate(1);
  await isolate(2, { endDate: '2026-03-05T15:00:00Z' });
  await flag({ kind: 'organism', organism: 'MRSA', carriage: 'colonised', site: 'Nares' });
  await flag({ kind: 'organism', organism: 'VRE', endDate: '2026-02-20' });
  await flag({ kind: 'organism', organism: 'Candida auris', active: false });
  await flag({ kind: 'catheter', reason: 'Retention' });
  await flag({ kind: 'centralLine', endDate: '2026-02-10' });
  await flag({ kind: 'wound', woundType: 'pressure', site: 'Sacrum' });
  await ward.openCase(ada);
  await prescribe(ada);
  await prescribe(ada, { medicationId: 'Cephalexin', startDate: '2026-02-02', endDate: '2026-02-08' });
  await prescribe(ada, { medicationId: 'Amoxicillin', startDate: '2026-02-01', endDate: '2026-02-07' });
  await addLab(ada, { resistance: ['esbl'], collectionDate: '2025-05-01', cultureDate: '2025-05-03' });
  await addLab(ada, { labId: 'L2', organism: 'Proteus mirabilis' });
  await addLab(ada, {
    labId: 'L3',
    result: 'Pending',
    source: 'Stool',
    procedure: 'PCR',
    organism: null,
    cultureDate: null,
    colonyCount: null,
  });
  await vaccinate('Influenza', '2023-10-01', { vaccineType: 'Unknown' });
  await vaccinate('Influenza', '2024-10-01', { vaccineType: 'Influenza high-dose' });
  await vaccinate('Influenza', '2025-10-01', { declined: true, declinedReason: 'Medical contraindication' });
  await ward.declare();
  await ward.declare({ unitIds: [2], typeValue: 'Respiratory' });

  expect(await ward.sheet()).toMatchObject({
    'Sent from': [expect.stringMatching(/^Test .* \| East 101-A$/), expect.stringContaining('416-555-0100')],
    Precautions: ['Contact | Since 1 Mar 2026'],
    'Resistant organisms': [
      'MRSA | Colonised · Nares · First positive 1 Feb 2026',
      'Escherichia coli (ESBL) | Positive · Urine, midstream · Collected 1 May 2025',
      'Past: VRE | 1 Feb 2026 to 20 Feb 2026',
    ],
    'Open infections': ['GI | Suspected · Onset 5 Mar 2026 · Diarrhea'],
    'Antibiotics and other antimicrobials': [
      'Ciprofloxacin | 250 mg, Oral, Twice daily · From 6 Mar 2026 to 12 Mar 2026',
      'Ended: Cephalexin | 250 mg, Oral, Twice daily · From 2 Feb 2026 to 8 Feb 2026',
    ],
    Devices: ['Indwelling urethral catheter | Retention · Since 1 Feb 2026'],
    'Chronic wounds': ['Pressure injury | Sacrum · Since 1 Feb 2026'],
    'Results pending': ['Stool | PCR · Collected 6 Mar 2026 · Lab ID L3'],
    'Positive results': ['Proteus mirabilis | Positive · Urine, midstream · Collected 6 Mar 2026'],
    'Outbreak on their unit': ['GI | Declared 6 Mar 2026'],
    Vaccines: [
      'Influenza | Last dose 1 Oct 2024 · Influenza high-dose · Declined 1 Oct 2025 (Medical contraindication)',
    ],
  });
  const [page, ...others] = await ward.printed();
  expect([page.texts.join(' ').includes('LEFT OUT'), others]).toEqual([false, []]);

  const tablet = await deviceOf(ward, 'admin');
  expect((await tablet.query(transferSheet, { id: ada.id })).sections).toEqual(
    (await accepted(admin.get(ward.path))).sections,
  );
});

test('a course that a time-out stopped today is shown as ended', async () => {
  const { ada, admin, prescribe, sheet } = await withAda();
  const { id } = await prescribe(ada);
  const stop = { decision: 'stop', reviewed: '2026-03-10', reviewedBy: 'Prescriber A' };
  await accepted(admin.post(`/api/treatment/prescriptions/${id}/time-out`, stop));
  expect((await sheet())['Antibiotics and other antimicrobials']).toEqual([
    expect.stringMatching(/^Ended: Ciprofloxacin/),
  ]);
});

test('after a transfer out, it still has what the transfer ended', async () => {
  const { ada, admin, isolate, prescribe, openCase, sheet, declare } = await withAda();
  const [contact, course, gi] = [await isolate(1), await prescribe(ada), await openCase(ada), await declare()];
  const { Resident: _, 'Sent from': __, ...before } = await sheet();
  const ending = { endPrecautionIds: [contact.id], endTreatmentIds: [course.id], endCaseIds: [gi.id] };
  await accepted(admin.post(`/api/clients/${ada.id}/stays`, { kind: 'transferOut', date: '2026-03-09', ...ending }));
  expect(await sheet()).toMatchObject({
    ...before,
    Resident: [expect.stringContaining('Left the home on 9 Mar 2026')],
  });
  expect(before.Precautions).toEqual(['Contact | Since 1 Mar 2026']);
});

test('someone who may not see lab results is told so, and not that there are none', async () => {
  const ward = await withAda();
  await ward.addLab(ward.ada, { organism: 'MRSA' });
  const sheet = await ward.sheet(
    await signedInAs(
      ward,
      presets.nurse.filter((role) => role !== 'ROLE_LAB_RESULTS'),
    ),
  );
  for (const title of ['Resistant organisms', 'Results pending', 'Positive results'])
    expect(String(sheet[title])).toMatch(/may not see lab results/);
  expect(JSON.stringify(sheet)).not.toContain('MRSA');
});

test('with far too much, it is still one page, and accounts for every entry', async () => {
  const { ada, flag, isolate, prescribe, addLab, printed } = await withAda();
  await isolate(1);
  await flag({ kind: 'organism', organism: 'MRSA' });
  for (let n = 1; n <= 30; n++) {
    await flag({ kind: 'wound', woundType: 'pressure', site: `Site ${n} ${'W'.repeat(n === 2 ? 230 : 5)}` });
    await prescribe(ada, { medicationId: null, customMedication: `Drug${n}` });
    await addLab(ada, { labId: `L${n}`, organism: `Germ${n}` });
  }
  const [{ pieces, texts }, ...others] = await printed();
  expect(others).toEqual([]);
  // The margins are 44 points, and the footer is below them.
  const inMargin = pieces.filter(({ y, right }) => y < 44 || right > 612 - 43).map(({ text }) => text);
  expect(inMargin).toEqual([expect.stringContaining('Transfer Sheet'), 'Page 1 of 1']);
  const text = texts.join(' ');
  expect(text).toMatch(/Ada Lovell.*Contact.*MRSA.*Made by Test admin.*Allergies/);
  for (const [from, to, name] of [
    ['Antibiotics', 'Devices', /Drug\d+/g],
    ['Chronic', 'Results', /Pressure injury/g],
    ['Positive', 'Outbreak', /Germ\d+/g],
  ]) {
    const part = text.slice(text.indexOf(from), text.indexOf(to));
    expect(part).toContain('LEFT OUT');
    expect(part.match(name).length + Number(/(\d+) more/.exec(part)?.[1] ?? 0)).toBe(30);
  }
});

test('reading it and exporting it are in the audit trail, and staff have none', async () => {
  const { admin, nurse, path, hire } = await withAda();
  await accepted(nurse.get(`${path}/export`));
  const trail = async (filter) =>
    (await accepted(admin.post('/api/audit/search', { username: 'nurse', ...filter }))).content;
  expect(await trail({ kind: 'view' })).toMatchObject([{ about: expect.stringContaining('Ada Lovell') }]);
  expect(await trail({ kind: 'output' })).toMatchObject([{ action: 'report.export' }]);
  expect(await errorsOf(admin.get(`/api/clients/${(await hire()).id}/transfer-sheet`))).toEqual({
    id: 'Only a resident has a transfer sheet',
  });
});
