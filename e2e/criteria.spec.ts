import { admit, casesOf, expect, test } from './support/fixtures';

test('offline, the criteria ask for the parts of a tick and for the method of a catheter urine', async ({
  api,
  tabletOf,
}) => {
  await admit(api, 'Cam Features');
  const { id: clientId } = await admit(api, 'Cath Method');
  const yesterday = new Date(Date.now() - 86_400_000).toISOString().slice(0, 10);
  const { id: caseId } = await api('POST', '/api/infection', {
    clientId,
    infectionSite: 'UTI',
    findings: ['dysuria'],
    otherSymptoms: ['Burning'],
    onsetDate: yesterday,
  });
  await api('POST', '/api/labs', {
    clientId,
    caseId,
    labId: 'C1',
    collectionDate: yesterday,
    cultureDate: yesterday,
    procedure: 'Culture and sensitivity',
    source: 'Urine, catheter',
    reason: 'Symptomatic',
    result: 'Positive',
    organism: 'Escherichia coli',
    colonyCount: 1000,
  });
  const tablet = await tabletOf('demo.nurse');
  const { page } = tablet;
  const panel = page.getByRole('status', { name: 'Criteria' });
  tablet.network.set('down');

  const symptoms = ['Heat', 'Redness', 'Swelling', 'Acute change in mental status', 'Acute functional decline'];
  await tablet.fillCase({ person: 'Cam Features', site: 'Skin', symptoms });
  for (const feature of ['Began suddenly', 'Comes and goes', 'Altered consciousness'])
    await tablet.button(feature).click();
  await expect(panel).toContainText(/Criteria not met.*does not count without inattention\./);
  for (const [name, score] of [
    ['Eating, usual', '1'],
    ['Eating, now', '4'],
  ])
    await page.getByRole('group', { name }).getByRole('button', { name: score }).click();
  await expect(panel).toContainText('Criteria met: Cellulitis');
  await tablet.save();

  await (await tablet.rowOf('Cath Method')).getByRole('button', { name: 'Cath Method', exact: true }).click();
  await expect(panel).toContainText(/Criteria not met.*How was the urine collected\?/);
  await tablet.button('In-and-out catheter').click();
  await expect(panel).toContainText('Criteria met: UTI without a catheter');

  tablet.network.set('up');
  await tablet.synced();
  expect([...(await casesOf(api, 'Features')), ...(await casesOf(api, 'Method'))]).toMatchObject([
    { ruleIds: ['cellulitis'], dailyLiving: { eating: { usual: 1, now: 4 } } },
    { ruleIds: ['uti-without-catheter'] },
  ]);
});
