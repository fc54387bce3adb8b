import { generateX25519Identity, identityToRecipient } from 'age-encryption';
import { endingOf, keepRecoveryKey } from '../../domain/backups/recovery-key';
import { invalid } from '../../domain/core/problem';
import { audit } from '../database/audit';
import type { Sql } from '../database/tables';
import { installationOf, newGeneration, readKeyring, saveKeyring } from './keyring';

/** Nothing is stored until it comes back as kept, so a key that nobody saved never locks a backup. */
export const proposeKey = async (): Promise<{ recoveryKey: string }> => ({
  recoveryKey: await generateX25519Identity(),
});

/** From a saved file, or typed from paper in any case and with any spaces. */
export const keysIn = (text: string): string[] =>
  text
    .replace(/\s/g, '')
    .toUpperCase()
    .match(/AGE-SECRET-KEY-1\w{0,58}/g) ?? [];

/** Undefined if its checksum shows a wrong character. */
export const recipientOf = (key: string): Promise<string | undefined> =>
  identityToRecipient(key).catch(() => undefined);

export async function keepKey(sql: Sql, text: string, username: string, now: string): Promise<void> {
  const [key = ''] = keysIn(text);
  const recipient = await recipientOf(key);
  if (!recipient) throw invalid({ recoveryKey: 'This is not a recovery key. Check each character' });
  const keyring = await readKeyring(sql);
  const recovery = { recipient, endsIn: endingOf(key), keptBy: username };
  await saveKeyring(sql, [...keyring, { ...(await newGeneration(await installationOf(sql), now)), recovery }]);
  const earlier = keyring.at(-1)?.recovery;
  const detail = `ends in ${recovery.endsIn}${earlier ? `, in place of ${earlier.endsIn}` : ''}`;
  await audit(sql, { username, action: keepRecoveryKey.name, at: now, detail });
}
