import { expect, newObservations, test } from './support/fixtures';
import { isEntry } from './support/network';

const KILLS = 20;

test('a server killed in mid-write keeps every entry that it acknowledged, once', async ({ server, api, tabletOf }) => {
  const tablet = await tabletOf('demo.observer');
  const { network } = tablet;
  const arrived = await newObservations(api);
  // Asking the API would start a second process after each kill.
  const stored = () => server.sql('select count(*) from record_observation')[0];
  const before = stored();
  await tablet.startWalk();
  network.set('down');

  for (let kill = 0; kill < KILLS; kill++) {
    await tablet.tapQuickly('Rub', 8);
    await new Promise((resolve) => {
      let passed = 0;
      network.set((request) => {
        // A millisecond later each time, so that the kills fall before, inside and after the commit.
        if (isEntry(request) && ++passed === 4) setTimeout(() => resolve(server.stop('SIGKILL')), kill);
        return 'up';
      });
      void tablet.page.evaluate(() => dispatchEvent(new Event('online')));
    });
    // The tablet is kept away, because by sending again it would hide a loss.
    network.set('down');
    await server.start();
    const acknowledged = network.entries('up').filter(({ status }) => status === 200);
    const receipts = server.sql("select entry_id from receipts where username = 'demo.observer'");
    expect(receipts).toEqual(expect.arrayContaining(acknowledged.map(({ headers }) => headers['idempotency-key'])));
    expect(stored() - before).toBe(receipts.length);
  }

  network.set('up');
  await tablet.synced();
  expect(await arrived()).toBe(KILLS * 8);
  expect(server.sql('pragma integrity_check')).toEqual(['ok']);
});

test('a browser killed in mid-write keeps every entry that it called saved, once', async ({
  server,
  api,
  tabletOf,
}) => {
  const tablet = await tabletOf('demo.observer');
  const arrived = await newObservations(api);

  for (let kill = 0; kill < KILLS; kill++) {
    const before = await arrived();
    const finish = tablet.button('Finish walk');
    await expect(finish.or(tablet.button('Start'))).toBeVisible();
    if (await finish.isVisible()) await tablet.finishWalk();
    await tablet.startWalk();
    // Online, the sender and the pull are writing too.
    tablet.network.set(kill % 2 === 0 ? 'up' : 'down');

    const killBrowser = await tablet.killer();
    const saved = [];
    let killed;
    await tablet.page.exposeFunction('noteSaved', (id) => {
      if (saved.push(id) === 5) setTimeout(() => (killed = killBrowser()), kill * 4);
    });
    await tablet.page.evaluate(() => {
      const walk = () => JSON.parse(localStorage.getItem('wardlight-round:demo.observer'));
      window.afterSaving = () => window.noteSaved(walk().recorded.at(-1).id);
    });
    await expect(tablet.tapQuickly('Rub', Infinity)).rejects.toThrow(/closed|crashed/);
    await killed;

    tablet.network.set('up');
    await tablet.restart();
    await tablet.signIn('demo.observer');
    await tablet.synced();
    const stored = new Set(server.sql('select id from record_observation'));
    expect(saved.filter((id) => !stored.has(id))).toEqual([]);
    // The tap under way may have been stored before the screen could say so.
    expect([saved.length, saved.length + 1]).toContain((await arrived()) - before);
  }
});
