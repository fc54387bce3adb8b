import { cmsReport, scannedReport } from '../tests/support/inspection-reports';
import { MODEL_ELEMENTS, startModel } from '../tests/support/language-model';
import { expect, test } from './support/fixtures';
import { pdfText } from './support/pdf-text';

async function makeChart(tablet) {
  await tablet.open('Analysis');
  await tablet.page.getByRole('link', { name: 'Infection AI' }).click();
  await tablet.page.getByRole('link', { name: 'Choose a template' }).click();
  await tablet.button('Generate Chart').click();
  return tablet.page.getByRole('log', { name: 'Chat' });
}

async function say(tablet, message) {
  await tablet.page.getByRole('textbox', { name: 'Message' }).fill(message);
  await tablet.button('Send').click();
}

test('offline and with no model, a lead answers an inspection and asks for a chart', async ({ api, tabletOf }) => {
  const tablet = await tabletOf('demo.admin');
  const { page } = tablet;
  tablet.network.set('down');

  await tablet.open('CareCompliance');
  await tablet.button('+ New Action Plan').click();
  await page.getByRole('textbox', { name: 'Title' }).fill('Winter survey');
  const choose = (bytes) =>
    page
      .getByLabel('Inspection report')
      .setInputFiles({ name: 'survey.pdf', mimeType: 'application/pdf', buffer: Buffer.from(bytes) });
  await choose(scannedReport());
  await expect(page.getByRole('dialog')).toContainText('is a scan');
  const findings = ['F 880', 'F 812'].map((tag) => ({ tag, letter: 'E', text: 'This requirement is not met.' }));
  await choose(cmsReport(findings));
  await page.getByRole('checkbox', { name: 'F812' }).uncheck();
  await tablet.save('Create');

  const editor = page.getByRole('textbox', { name: 'Action Plan' });
  await expect(editor).toContainText(/F880, severity Medium \(E\).*hand hygiene compliance was.*5\. Completion date/);
  await editor.press('Control+End');
  await editor.pressSequentially(' Signed off.');
  await expect(page.getByText('Saving...')).toBeVisible();
  await expect(page.getByText('All changes saved')).toBeVisible();
  const { bytes } = await tablet.download(tablet.button('Download'));
  expect(await pdfText(bytes)).toMatch(/Winter survey.*F880.*Monitoring.*Signed off\./s);

  await tablet.button('+ Add Deficiency').click();
  await page.getByRole('dialog').getByLabel('Regulation Cited').fill('F881');
  await page.getByRole('dialog').locator('[type=submit]').click();
  await expect(editor).toContainText(/Signed off\..*F881.*not answered yet/);
  await tablet.button('Draft the answer').click();
  await expect(editor).toContainText(/Signed off\..*F881.*antibiotic orders/);
  await tablet.button('Delete F881').click();
  await tablet.save('Confirm');
  await expect(editor).not.toContainText('F881');

  const chat = await makeChart(tablet);
  await say(tablet, 'UTIs by unit last quarter');
  await expect(chat.locator('> *').last()).toContainText(/UTI.*by unit/);
  await tablet.button('Group by week').click();
  await expect(chat.locator('> *').last()).toContainText('week');
  await say(tablet, 'what is for lunch');
  await expect(chat).toContainText('did not understand');

  tablet.network.set('up');
  await tablet.synced();
  const [plan] = (await api('POST', '/api/compliance/search', {})).content;
  expect(plan).toMatchObject({ name: 'Winter survey', deficiencyCount: 1, file: expect.any(String) });
  expect(plan.actionplantext).toContain('Signed off.');
});

test('offline, the chat leaves a site out, zooms out and undoes', async ({ tabletOf }) => {
  const tablet = await tabletOf('demo.admin');
  tablet.network.set('down');
  const answer = (await makeChart(tablet)).locator('> *').last();
  await expect(tablet.button('Undo')).toBeDisabled();
  await say(tablet, 'without UTI');
  await expect(answer).toContainText(/without UTI.*by week/);
  await tablet.button('Zoom out').click();
  await expect(answer).toContainText(/without UTI.*by month/);
  await say(tablet, 'not on Cedar');
  await expect(answer).toContainText('cannot leave a unit out');
  await tablet.button('Undo').click();
  await expect(answer).toContainText(/without UTI.*by week/);
  tablet.network.set('up');
  await tablet.synced();
  await say(tablet, 'go back');
  await expect(answer).toContainText('Infection cases by infection site');
});

test('a model drafts and charts, and when it fails the work is still there', async ({ api, tabletOf }) => {
  const model = await startModel();
  const plan = {
    name: 'Spring survey',
    facility: 1,
    assignedTo: 'A lead',
    deficiencies: [{ deficiencyType: 'F880' }],
  };
  const { id } = await api('POST', '/api/compliance', plan);
  await api('PATCH', `/api/compliance/${id}`, { actionplantext: 'My own words' });
  await api('PUT', '/api/ai/model', { address: model.address, model: 'small' });
  const tablet = await tabletOf('demo.admin');
  const { page } = tablet;

  await tablet.open('CareCompliance');
  await page.getByRole('link', { name: 'Spring survey' }).click();
  const editor = page.getByRole('textbox', { name: 'Action Plan' });
  async function generate(answer) {
    model.answer = () => answer;
    await tablet.button('Generate').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Generate' }).click();
  }
  await generate(429);
  await expect(page.getByText('Failed to generate content')).toBeVisible();
  await expect(editor).toHaveText('My own words');
  await generate(MODEL_ELEMENTS);
  await expect(editor).toContainText('will be <b>assessed</b>');
  await expect(page.getByText('A language model wrote the first draft')).toBeVisible();
  await tablet.button('Earlier texts').click();
  await tablet.save('Restore');
  await expect(editor).toHaveText('My own words');

  const chat = await makeChart(tablet);
  model.answer = () => 'Certainly!';
  await say(tablet, 'in bigger steps');
  await expect(page.getByText('An error has been encountered in chart generation')).toBeVisible();
  await tablet.button('Ok').click();
  model.answer = ({ current }) => ({ description: { ...current, timeScale: 'quarter' } });
  await tablet.button('Send').click();
  await expect(chat).toContainText(/in bigger steps.*quarter.*A language model read this request/);
  model.stop();
});
