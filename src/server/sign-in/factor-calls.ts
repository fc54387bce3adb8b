import {
  beginSecondFactor,
  confirmSecondFactor,
  getSecondFactor,
  resetSecondFactor,
  turnOffSecondFactor,
} from '../../domain/accounts/second-factor';
import { invalid, Problem } from '../../domain/core/problem';
import { endSessions, manageableAccount, managerFor } from '../accounts/manage-accounts';
import { auditCall } from '../database/audit';
import { settingsIn } from '../database/query-context';
import type { Sql } from '../database/tables';
import { serveCall, type ServedCall } from '../http/call-routes';
import { newRecoveryCodes, newSecret, recoveryHash, setUpUri } from './codes';
import { factorOf, hasSecondFactor, recoveryHashesIn, removeFactor, resetFactor, tryCode, useUpCode } from './factors';
import { throttled } from './guesses';
import { callerAsGuesser, requireOwnPassword } from './own-account';

const CHANGE_FAILED = 'secondFactor.changeFailed';

/** Not a 401, which would tell the device that its session is over. */
const wrongCode = (): Problem => invalid({ code: new Problem('wrong-code').message });

async function requireOff(sql: Sql, username: string): Promise<void> {
  if (await hasSecondFactor(sql, username))
    throw new Problem('conflict', { detail: 'Your second factor is already on. Turn it off to set up another.' });
}

export const secondFactorCalls: ServedCall[] = [
  serveCall(getSecondFactor, async (_, { database, user }) => {
    const factor = await database.read((sql) => factorOf(sql, user.username));
    return { enabled: Boolean(factor?.confirmed), recoveryCodesLeft: factor ? recoveryHashesIn(factor).length : 0 };
  }),

  serveCall(beginSecondFactor, async ({ password }, context) => {
    const { username } = context.user;
    await requireOwnPassword(context, 'password', password, CHANGE_FAILED);
    const secret = newSecret();
    return context.database.write(async (sql) => {
      await requireOff(sql, username);
      await removeFactor(sql, username);
      await sql
        .insertInto('second_factors')
        .values({ username, secret, confirmed: null, last_step: 0, recovery_hashes: '[]' })
        .execute();
      const { organizationName } = await settingsIn(sql);
      return { secret, uri: setUpUri(secret, username, organizationName) };
    });
  }),

  serveCall(confirmSecondFactor, async ({ code }, context) => {
    const { database, now } = context;
    const { username } = context.user;
    const recoveryCodes = newRecoveryCodes();
    const confirmed = await throttled(context, callerAsGuesser(context), 'code', () =>
      database.write(async (sql) => {
        await requireOff(sql, username);
        if (!(await factorOf(sql, username)))
          throw new Problem('conflict', { detail: 'No second factor is being set up. Start again.' });
        if (!(await useUpCode(sql, username, code, now()))) return false;
        await sql
          .updateTable('second_factors')
          .set({ confirmed: now(), recovery_hashes: JSON.stringify(recoveryCodes.map(recoveryHash)) })
          .where('username', '=', username)
          .execute();
        await endSessions(sql, username, context.sessionId);
        await auditCall(sql, context, confirmSecondFactor.name);
        return true;
      }),
    );
    if (!confirmed) throw wrongCode();
    return { recoveryCodes };
  }),

  serveCall(turnOffSecondFactor, async ({ password, code }, context) => {
    const { database } = context;
    const { username } = context.user;
    if (!(await database.read((sql) => hasSecondFactor(sql, username))))
      throw new Problem('conflict', { detail: 'Your second factor is already off.' });
    await requireOwnPassword(context, 'password', password, CHANGE_FAILED);
    const correct = await tryCode(context, callerAsGuesser(context), code);
    await database.write(async (sql) => {
      if (correct) await removeFactor(sql, username);
      await auditCall(sql, context, correct ? turnOffSecondFactor.name : CHANGE_FAILED);
    });
    if (!correct) throw wrongCode();
    return {};
  }),

  serveCall(resetSecondFactor, ({ id }, { database, user, now }) =>
    database.write(async (sql) => {
      const { username } = await manageableAccount(sql, id, await managerFor(sql, user));
      // Or an unlocked tablet would be enough to turn it off.
      if (username === user.username)
        throw new Problem('conflict', { detail: 'Turn your own second factor off under Account Info.' });
      // The phone that was lost may be signed in.
      if (await resetFactor(sql, username, user.username, now())) await endSessions(sql, username);
      return {};
    }),
  ),
];
