import { expect, residentsNamed, test } from './support/fixtures';

test('a positive screen is seen on the round and her page, and one tap offline makes her a carrier on precautions', async ({
  api,
  tabletOf,
}) => {
  const tablet = await tabletOf('demo.nurse');
  const { page } = tablet;
  const waiting = await api('GET', '/api/inbox?facIds=1');
  const { lab, client } = waiting.find(({ title }) => title.includes('CPE'));
  const name = `${client.firstName} ${client.lastName}`;
  const count = page.getByRole('navigation', { name: 'Main' }).getByRole('img', { name: /items? waiting/ });
  await expect(count).toHaveText(String(waiting.length));
  tablet.network.set('down');

  await page
    .getByRole('main')
    .getByRole('link', { name: /^Inbox: .*CPE/ })
    .click();
  const card = page.getByRole('article', { name: new RegExp(`CPE.*${name}`) });
  await expect(card).toContainText('Shares a room with');
  await card.getByRole('button', { name }).click();
  const record = page.getByRole('dialog');
  await record.getByRole('button', { name: /^Carrier, on/ }).click();
  await expect(record.getByRole('region', { name: 'Flags' })).toContainText('Colonised');
  await expect(record.getByRole('region', { name: 'Precautions' })).toContainText(/Contact|Enhanced Barrier/);
  await record.getByRole('button', { name: 'Close' }).last().click();
  await expect(card).toHaveCount(0);
  await expect(count).toHaveText(String(waiting.length - 1));
  await tablet.pending(1);

  tablet.network.set('up');
  await tablet.synced();
  const [{ flags }] = (await residentsNamed(api, client.lastName)).filter(({ id }) => id === client.id);
  expect(flags).toMatchObject([{ organism: lab.organism, startDate: lab.collectionDate }]);
  await tablet.button('Acknowledged').click();
  await expect(page.getByRole('region', { name: 'Acknowledged' })).toContainText('Recorded as a carrier');
});
