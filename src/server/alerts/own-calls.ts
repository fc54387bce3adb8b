import { ECDH } from 'node:crypto';
import { chooseAlerts, getOwnAlerts, startPush, stopPush, testPush } from '../../domain/alerts/own-alerts';
import { check, Problem } from '../../domain/core/problem';
import { readPlaces } from '../../domain/places/places';
import { accountRow } from '../accounts/accounts';
import { endPush } from '../accounts/devices';
import { auditCall, auditChange } from '../database/audit';
import { SqlStore } from '../database/sql-store';
import type { Sql } from '../database/tables';
import { serveCall, type CallContext, type ServedCall } from '../http/call-routes';
import { askForAlerts } from '../jobs/ask-for-alerts';
import { readMailServer } from './email';
import { choicesIn, digestZone } from './listeners';
import { TEST_MESSAGE } from './message';
import { NotSent } from './not-sent';
import { pushKeys, sendPush, type Subscription } from './push';
import { dropSubscription } from './send';
import { countTest } from './test-sends';

function isPublicKey(key: string): boolean {
  try {
    return Boolean(ECDH.convertKey(key, 'prime256v1', 'base64url'));
  } catch {
    return false;
  }
}

async function storedChoices(sql: Sql, { user }: CallContext): Promise<string | undefined> {
  const own = sql.selectFrom('alert_choices').select('choices').where('username', '=', user.username);
  return (await own.executeTakeFirst())?.choices;
}

async function storedSubscription(sql: Sql, { user, deviceId }: CallContext): Promise<string | undefined> {
  const own = sql.selectFrom('push_subscriptions').select('subscription').where('username', '=', user.username);
  return (await own.where('device_id', '=', deviceId).executeTakeFirst())?.subscription;
}

export const ownAlertCalls: ServedCall[] = [
  serveCall(getOwnAlerts, async (_, context) => {
    const { database, user } = context;
    const { publicKey } = await pushKeys(database);
    return database.read(async (sql) => ({
      choices: choicesIn(await storedChoices(sql, context), user),
      timeZone: digestZone(user, await readPlaces(new SqlStore(sql))),
      emailAddress: (await accountRow(sql, user.username))?.email ?? null,
      sendsEmail: Boolean(await readMailServer(sql)),
      pushKey: publicKey,
      pushesHere: Boolean(await storedSubscription(sql, context)),
    }));
  }),

  serveCall(chooseAlerts, (choices, context) =>
    context.database.write(async (sql) => {
      const [{ username }, at] = [context.user, context.now()];
      const [stored, row] = [await storedChoices(sql, context), { choices: JSON.stringify(choices), changed: at }];
      if (stored === row.choices) return choices;
      await sql
        .insertInto('alert_choices')
        .values({ username, ...row })
        .onConflict((conflict) => conflict.column('username').doUpdateSet(row))
        .execute();
      await askForAlerts(sql);
      await auditChange(sql, { username, action: chooseAlerts.name, at }, choicesIn(stored, context.user), choices);
      return choices;
    }),
  ),

  // A device repeats this after each unlock, in case its browser has changed the subscription.
  serveCall(startPush, (input, context) => {
    const { database, user, deviceId, now } = context;
    check({ 'keys.p256dh': !isPublicKey(input.keys.p256dh) && 'Use a public key on the curve P-256' });
    if (deviceId === null) throw new Problem('conflict', { detail: 'Push needs a sign-in with a deviceId.' });
    return database.write(async (sql) => {
      const subscription = JSON.stringify(input);
      if (subscription === (await storedSubscription(sql, context))) return {};
      await endPush(sql, { username: user.username, deviceId });
      await sql
        .insertInto('push_subscriptions')
        .values({ username: user.username, device_id: deviceId, subscription, created: now() })
        .execute();
      await askForAlerts(sql);
      await auditCall(sql, context, startPush.name, deviceId);
      return {};
    });
  }),

  serveCall(stopPush, (_, context) =>
    context.database.write(async (sql) => {
      const { user, deviceId } = context;
      if (deviceId === null || !(await storedSubscription(sql, context))) return {};
      await endPush(sql, { username: user.username, deviceId });
      await auditCall(sql, context, stopPush.name, deviceId);
      return {};
    }),
  ),

  serveCall(testPush, async (_, context) => {
    const { database } = context;
    const stored = await database.read((sql) => storedSubscription(sql, context));
    if (!stored) throw new Problem('conflict', { detail: 'Turn on push on this device first.' });
    const subscription = JSON.parse(stored) as Subscription;
    await countTest(context, testPush.name);
    await sendPush(await pushKeys(database), subscription, TEST_MESSAGE).catch(async (error: unknown) => {
      if (error instanceof NotSent && error.reach === 'gone')
        await database.write((sql) => dropSubscription(sql, subscription));
      throw error;
    });
    return {};
  }),
];
