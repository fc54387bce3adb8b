import { spawnSync } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import readWorkbook from 'read-excel-file/node';
import { admit, casesOf, expect, test } from './support/fixtures';
import { listIn, rowsOf } from './support/rows';

async function openCaseOf(tablet, name) {
  await (await tablet.rowOf(name)).first().getByRole('button', { name, exact: true }).click();
}

async function addNote(tablet, name, note) {
  await openCaseOf(tablet, name);
  await tablet.button('New').click();
  await tablet.page.getByLabel('New note').fill(note);
  await tablet.button('Save').click();
  await expect(rowsOf(listIn(tablet.page, 'Notes'))).toHaveCount(1);
  await expect(tablet.page.getByText(note)).toBeVisible();
  await tablet.save('Close');
}

test('two offline nurses open one case, merge it with both notes, and export it under a password', async ({
  api,
  tabletOf,
  scratch,
}) => {
  await admit(api, 'Tom Twice');
  const notes = ['=HYPERLINK("x")', '<img src=x onerror=alert(1)>'];
  const tablets = [await tabletOf('demo.nurse'), await tabletOf('demo.admin')];
  for (const [at, tablet] of tablets.entries()) {
    tablet.network.set('down');
    await tablet.open('Infection Surveillance');
    await tablet.page.evaluate(() => {
      window.taps = 0;
      addEventListener('pointerdown', () => (window.taps += 1), true);
    });
    await tablet.fillCase({
      person: 'Tom Twice',
      site: 'GI',
      symptoms: ['Diarrhea', ['Nausea', 'Vomiting'][at]],
      precautions: ['Contact'],
    });
    await tablet.save();
    expect(await tablet.page.evaluate(() => window.taps)).toBeLessThanOrEqual(10);
    await addNote(tablet, 'Tom Twice', notes[at]);
  }
  for (const tablet of tablets) {
    tablet.network.set('up');
    await tablet.synced();
  }

  const [, tablet] = tablets;
  const { page } = tablet;
  await expect(rowsOf(page, 'Tom Twice')).toHaveCount(2);
  await openCaseOf(tablet, 'Tom Twice');
  await tablet.button('Merge cases').click();
  await expect(page.getByRole('region', { name: 'After the merge' })).toContainText('Diarrhea, Vomiting, Nausea');
  await tablet.button('Merge').click();
  await tablet.button('Undo merge').click();
  await tablet.button('Undo the merge').click();
  await expect(rowsOf(listIn(page, 'Notes'))).toHaveCount(1);
  await tablet.button('Merge cases').click();
  await tablet.button('Merge').click();
  await expect(rowsOf(listIn(page, 'Notes'))).toHaveCount(2);
  await tablet.synced();
  const cases = await casesOf(api, 'Twice');
  expect(cases).toMatchObject([{ symptomIds: [1, 3, 2], precautions: [{ displayText: 'Contact' }] }]);
  expect(cases[0].notes.map(({ content }) => content).toSorted()).toEqual(notes.toSorted());

  await tablet.button('Generate Infection Note').click();
  await expect(page.getByRole('textbox', { name: 'Note', exact: true })).toHaveValue(/suspected GI case/);
  await api('PUT', `/api/symptomDetails/${cases[0].id}`, { confirmed: true });
  await expect(page.getByRole('textbox', { name: 'Note', exact: true })).toHaveValue(/confirmed GI case/);
  await page.keyboard.press('Escape');

  tablet.network.set('down');
  await test.step('a note that is copied straight after a save has what was saved, however slow the tablet', async () => {
    await tablet.context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await tablet.button('Edit Symptoms').click();
    await tablet.button('Abdominal pain').click();
    const dataWorker = page.workers().find((worker) => worker.url().includes('/data-'));
    const busy = dataWorker.evaluate(() => {
      for (const until = Date.now() + 4000; Date.now() < until;);
    });
    await tablet.button('Update Symptoms').click();
    await tablet.pending(1);
    await tablet.button('Generate Infection Note').click();
    await tablet.button('Copy to Clipboard').click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/abdominal pain/i);
    await busy;
    await page.keyboard.press('Escape');
  });

  await tablet.button('Door sign').first().click();
  await page.emulateMedia({ media: 'print' });
  await expect.poll(() => page.locator('body').innerText()).toMatch(/^(?![^]*(Twice|GI\b))[^]*Contact precautions/);
  await page.emulateMedia({ media: 'screen' });
  await page.keyboard.press('Escape');
  await tablet.save('Close');

  await tablet.button('Export Data').click();
  await page.getByLabel('Password', { exact: true }).fill('pâté 42');
  const [locked, opened] = ['locked.xlsx', 'opened.xlsx'].map((name) => join(scratch, name));
  await writeFile(locked, (await tablet.download(tablet.button('Add Password'))).bytes);
  const decrypt = (password) => spawnSync('msoffcrypto-tool', ['-p', password, locked, opened]).status;
  await expect(readWorkbook(locked)).rejects.toThrow();
  expect([decrypt('wrong'), decrypt('pâté 42')]).toEqual([1, 0]);
  const [
    {
      data: [, header, ...rows],
    },
  ] = await readWorkbook(opened);
  expect(rows.map((row) => row[header.indexOf('Notes')].split('\n').toSorted())).toEqual([notes.toSorted()]);
});

test('offline, a positive urine culture meets the criteria and sets the primary organism, and a course gets its time-out', async ({
  api,
  tabletOf,
}) => {
  await admit(api, 'Una Culture');
  const tablet = await tabletOf('demo.nurse');
  const { page } = tablet;
  tablet.network.set('down');
  await tablet.fillCase({ person: 'Una Culture', site: 'UTI', symptoms: ['Painful urination'] });
  await expect(page.getByText('Criteria not met: needs a urine culture')).toBeVisible();
  await tablet.save();
  await openCaseOf(tablet, 'Una Culture');
  const dialog = page.getByRole('dialog', { name: 'Una Culture · UTI' });

  await tablet.button(/New Lab Result/).click();
  for (const [label, option] of Object.entries({
    Procedure: 'Culture and sensitivity',
    Source: 'Urine, midstream',
    Result: 'Positive',
    Organism: 'Escherichia coli',
    Reason: 'Symptomatic',
  }))
    await tablet.choose(label, option);
  await page.getByLabel('Auto-generate lab ID').check();
  await page.getByLabel('Colony count').fill('100000');
  await tablet.button('Save').click();
  await expect(dialog.getByText('Criteria met: UTI without a catheter')).toBeVisible();

  await tablet.button(/New Treatment/).click();
  for (const [label, option] of Object.entries({
    Medication: 'Nitrofurantoin',
    Frequency: 'Twice daily',
    Route: 'Oral',
  }))
    await tablet.choose(label, option);
  await page.getByRole('combobox', { name: 'Dosage' }).fill('100 mg');
  await page.getByRole('combobox', { name: 'Provider' }).fill('On-call physician');
  await tablet.button('5 days').click();
  await tablet.button('Save').click();
  await expect(dialog.getByText('Loeb criteria met').first()).toBeVisible();
  await tablet.button('Time-out').first().click();
  await tablet.button('Stop').click();
  await tablet.button('Save').click();
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await tablet.save('Close');
  await expect(await tablet.rowOf('Una Culture')).toContainText('Escherichia coli');

  tablet.network.set('up');
  await tablet.synced();
  expect(await casesOf(api, 'Culture')).toMatchObject([
    {
      ruleIds: ['uti-without-catheter'],
      primaryOrganism: 'Escherichia coli',
      prescriptions: [{ start: 'met', decision: 'stop' }],
    },
  ]);
});

test('offline, swabbing everyone is one dialog and one entry, and their mixed results are one screen', async ({
  api,
  tabletOf,
}) => {
  const tablet = await tabletOf('demo.nurse');
  const { page } = tablet;
  const count = async (search) => (await api('GET', `/api/labs?labId=SWABS&${search}`)).totalElements;
  tablet.network.set('down');
  await tablet.open('Lab Results');
  await tablet.button('Batch Lab Entry').click();
  await tablet.button('Select All').click();
  for (const [label, option] of Object.entries({ Procedure: 'PCR', Source: 'Nasal swab', Reason: 'Surveillance' }))
    await tablet.choose(label, option);
  await page.getByRole('dialog').getByLabel('Lab ID').fill('SWABS');
  await tablet.save();
  await tablet.pending(1);

  await tablet.button('Batch Lab Edit').click();
  await page.getByRole('combobox', { name: 'Lab ID' }).fill('SWABS');
  await page.getByRole('option', { name: /^SWABS (\d+) individuals, \1 pending/ }).click();
  await tablet.button('Query').click();
  await page
    .getByLabel(/^Result for/)
    .first()
    .selectOption('Positive');
  await page.getByLabel('Set the rest').selectOption('Negative');
  await tablet.button('Continue').click();
  await expect(page.getByText(/: Organism is required/).first()).toBeVisible();
  await page
    .getByLabel(/^Organism for/)
    .first()
    .selectOption('MRSA');
  await tablet.button('Continue').click();
  await tablet.save('Confirm');
  await tablet.pending(2);

  tablet.network.set('up');
  await tablet.synced();
  const { totalElements: residents } = await api('GET', '/api/clients?facIds=1&status=C&clientType=Client');
  expect(residents).toBeGreaterThanOrEqual(40);
  expect([await count('result=Positive'), await count('result=Negative')]).toEqual([1, residents - 1]);

  await test.step('a correction keeps its date and its note, and loses its organism', async () => {
    const [{ id }] = (await api('GET', '/api/labs?labId=SWABS&result=Positive')).content;
    const day = new Date(Date.now() - 5 * 86_400_000).toISOString().slice(0, 10);
    await api('PUT', `/api/labs/${id}`, { collectionDate: day, cultureDate: day, notes: 'Phoned in' });
    await page.reload();
    await tablet.synced();
    await tablet.button('Batch Lab Edit').click();
    await page.getByRole('combobox', { name: 'Lab ID' }).fill('swabs');
    await page.getByRole('option', { name: 'SWABS' }).click();
    await tablet.choose('Only those whose result is now', 'Positive');
    await tablet.button('Query').click();
    await page.getByLabel(/^Result for/).selectOption('Negative');
    await tablet.button('Change other fields for all').click();
    await page.getByLabel('Notes for all').fill('Corrected by the lab');
    await tablet.button('Continue').click();
    await tablet.save('Confirm');
    await expect
      .poll(async () => (await api('GET', `/api/labs?labId=SWABS&collectionEnd=${day}`)).content)
      .toMatchObject([
        { result: 'Negative', organism: null, cultureDate: day, notes: 'Phoned in\nCorrected by the lab' },
      ]);
  });

  await test.step('a culture date goes only on the result whose organism changed', async () => {
    const day = new Date(Date.now() - 3 * 86_400_000).toISOString().slice(0, 10);
    const to = { result: 'Positive', organism: 'Norovirus', collectionDate: day, cultureDate: day };
    await api('POST', '/api/labs/batch', { labId: 'SWABS', to });
    await page.reload();
    await tablet.synced();
    await tablet.button('Batch Lab Edit').click();
    await page.getByRole('combobox', { name: 'Lab ID' }).fill('SWABS');
    await page.getByRole('option', { name: 'SWABS' }).click();
    await tablet.button('Query').click();
    await page
      .getByLabel(/^Organism for/)
      .first()
      .selectOption('Escherichia coli');
    const later = new Date(Date.parse(day) + 86_400_000).toISOString().slice(0, 10);
    await page.getByRole('dialog').getByLabel('Culture date').fill(later.split('-').toReversed().join('-'));
    await tablet.button('Continue').click();
    await tablet.save('Confirm');
    await expect.poll(() => count(`start=${later}`)).toBe(1);
  });
});

test("resolving lists a colleague's new precaution, and what was kept stays kept", async ({ api, tabletOf }) => {
  const { id: clientId } = await admit(api, 'Ida Isolated');
  const now = new Date(Date.now() - 60_000).toISOString();
  const { id } = await api('POST', '/api/infection', {
    clientId,
    infectionSite: 'ARO',
    onsetDate: now,
    precautions: [{ precautionId: 1, startDate: now }],
  });
  const tablet = await tabletOf('demo.nurse');
  const { page } = tablet;
  await tablet.open('Infection Surveillance');
  await openCaseOf(tablet, 'Ida Isolated');
  await tablet.button('Resolve Infection Case').click();
  const boxes = page.getByRole('checkbox', { name: /^End .* now/ });
  await expect(boxes).toHaveCount(1);
  await api('POST', '/api/precautions', { clientId, symptomDetailId: id, precautionId: 3, startDate: now });
  await expect(boxes).toHaveCount(2);
  await tablet.button('Resolved').click();
  await tablet.button('Confirm').click();
  await expect(page.getByText('Case resolved', { exact: true })).toBeVisible();

  await tablet.button('Update Case Resolution').click();
  await expect(boxes).toHaveCount(1);
  await expect(boxes).not.toBeChecked();
  await tablet.button('Cancel').click();

  await tablet.button('New').click();
  await page.getByLabel('New note').fill('Still coughing');
  await tablet.button('Close').click();
  await expect(page.getByText('Your changes under Notes have not been saved.')).toBeVisible();
});

test('lab results are filtered by first and last name, which stay out of the address', async ({ api, tabletOf }) => {
  const today = new Date().toLocaleDateString('en-CA', { timeZone: 'America/Toronto' });
  for (const [patientId, firstName, lastName] of [
    ['9001', 'Quill', 'Zephyr'],
    ['9002', 'Zephyr', 'Quill'],
  ]) {
    const { id } = await api('POST', '/api/clients', { facId: 1, unitId: 1, patientId, firstName, lastName });
    await api('POST', '/api/labs', { clientId: id, result: 'Refused', collectionDate: today, cultureDate: today });
  }
  const tablet = await tabletOf('demo.nurse');
  const { page } = tablet;
  const rows = rowsOf(listIn(page, 'Lab results'), /Quill/);
  tablet.network.set('down');
  await tablet.open('Lab Results');
  await tablet.button('More Filters').click();
  await page.getByLabel('First Name', { exact: true }).fill('quill');
  await expect(rows).toHaveText([/9001/]);
  await tablet.button('Reset All Filters').click();
  await page.getByLabel('Last Name', { exact: true }).fill('quill');
  await expect(rows).toHaveText([/9002/]);
  expect(page.url()).not.toMatch(/quill/i);
});
