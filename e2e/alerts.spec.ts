import { createECDH, randomBytes } from 'node:crypto';
import { findChromium } from '../.scripts/find-chromium.mjs';
import { expect, test } from './support/fixtures';
import { inspect } from './support/tour';

const subscription = {
  endpoint: 'https://fcm.googleapis.com/fcm/send/test',
  keys: { p256dh: createECDH('prime256v1').generateKeys('base64url'), auth: randomBytes(16).toString('base64url') },
};

// Neither the browser nor the server may reach a real push service.
const NO_HOSTS = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost';
const NO_HTTPS = `import { Agent } from 'node:https'; Agent.prototype.createConnection = () => { throw new Error(); };`;

function subscribeWithNoService(made) {
  PushManager.prototype.subscribe = async () => ({ toJSON: () => made });
  PushManager.prototype.getSubscription = async () => null;
}

test('push is turned on, shows, opens the inbox, and follows a log-out with no network', async ({
  server,
  tabletOf,
}) => {
  await server.stop();
  server.env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(NO_HTTPS)}` };
  await server.start();
  const tablet = await tabletOf('demo.nurse', {
    // The headless shell shows no notifications.
    executablePath: findChromium(),
    args: [NO_HOSTS],
    permissions: ['notifications'],
    prepare: ({ context }) => context.addInitScript(subscribeWithNoService, subscription),
  });
  const { page, context, network } = tablet;
  const subscribers = () => server.sql('select username from push_subscriptions');

  await tablet.fromAccountMenu('Alerts');
  await tablet.button('In a daily digest').click();
  await page.getByLabel('Push to this device').check();
  await inspect(page, '/own-alerts', 'alerts');
  await tablet.save();
  expect(subscribers()).toEqual(['demo.nurse']);

  const devtools = await tablet.devtools();
  const registered = new Promise((resolve) => devtools.on('ServiceWorker.workerRegistrationUpdated', resolve));
  await devtools.send('ServiceWorker.enable');
  const [{ registrationId }] = (await registered).registrations;
  const alert = { title: 'Urgent in the inbox', body: '<b>Maple</b>: 2 waiting, 1 urgent', tag: 'facility 1' };
  const message = { origin: network.url, registrationId, data: JSON.stringify(alert) };
  const [worker] = context.serviceWorkers();
  // Asking for the notifications while one is being shown can make Chromium forget it.
  await worker.evaluate(() => {
    const show = self.registration.showNotification.bind(self.registration);
    self.shown = new Promise(
      (resolve) => (self.registration.showNotification = (...given) => show(...given).then(resolve)),
    );
  });
  await devtools.send('ServiceWorker.deliverPushMessage', message);
  const tapped = await worker.evaluate(async () => {
    await self.shown;
    const [notification] = await self.registration.getNotifications();
    // No driver can tap a notification, and an event that a script made cannot be extended.
    self.dispatchEvent(Object.assign(new NotificationEvent('notificationclick', { notification }), { waitUntil() {} }));
    return { title: notification.title, body: notification.body, tag: notification.tag };
  });
  expect(tapped).toEqual(alert);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Inbox');

  network.set('down');
  await tablet.fromAccountMenu('Log Out');
  await expect(page.getByLabel('Username')).toBeVisible();
  expect(subscribers()).toEqual(['demo.nurse']);
  network.set('up');
  const afterReconnecting = () => page.evaluate(() => dispatchEvent(new Event('online'))).then(subscribers);
  await expect.poll(afterReconnecting).toEqual([]);
  await tablet.signIn('demo.nurse');
  await expect.poll(subscribers).toEqual(['demo.nurse']);
});
