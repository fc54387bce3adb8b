import { expect, test } from 'vitest';
import { logActivity } from '../../src/device/activity';
import { StoredDrafts } from '../../src/device/storage/stored-drafts';
import { deviceOf } from '../support/test-device';
import { startServer } from '../support/test-server';

test.each(['read', 'write'])('a draft and a viewing are stored while a long %s is under way', async (mode) => {
  const { account } = await deviceOf(await startServer(), 'nurse');
  const drafts = await StoredDrafts.load(account);
  const stored = await account.database[mode]((tables) =>
    tables.waitFor(() => {
      drafts.set('form', { lastName: 'Drafted' });
      logActivity(account, 'record.view', 'Residents', ['1']);
      const names = ['drafts', 'activity'];
      return account.database.transact('r', names, (all) => Promise.all(names.map((name) => all.table(name).count())));
    }),
  );
  expect(stored).toEqual([1, 1]);
});
