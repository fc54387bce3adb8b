import { Decrypter, Encrypter, Stanza, type Identity, type Recipient } from 'age-encryption';
import { can, setupRights } from '../../domain/core/rights';
import type { Role } from '../../domain/core/user';
import { hashByRecipe, recipeOf } from '../accounts/passwords';
import type { Sql } from '../database/tables';

/**
 * Until a recovery key is kept, a backup also opens with an administrator's password, so that a dead disk never takes
 * the only key with it. The server has only the password's hash: that is the passphrase, and the header says how to
 * make it again. Other readers of the age format pass over this stanza.
 */
const STANZA = 'wardlight-password';
/** The hash was already slow to make. */
const WORK_FACTOR = 10;
/** A header that asks for more work than this is damaged. */
const RECIPE = /^scrypt\$\d{1,6}\$\d{1,2}\$\d{1,2}\$[\w+/=]+$/;

/** It reads only what every release has had, because it also runs before an upgrade. */
export async function administratorsHashes(sql: Sql): Promise<string[]> {
  const rows = await sql.selectFrom('accounts').select(['roles', 'password_hash']).where('active', '=', 1).execute();
  return rows.flatMap(({ roles, password_hash: hash }) => {
    const user = { username: '', name: '', roles: JSON.parse(roles) as Role[], facilityIds: [] };
    return hash && can(user, setupRights.manage) ? hash : [];
  });
}

export const passwordRecipient = (hash: string): Recipient => ({
  async wrapFileKey(fileKey) {
    const encrypter = new Encrypter();
    encrypter.setPassphrase(hash);
    encrypter.setScryptWorkFactor(WORK_FACTOR);
    return [new Stanza([STANZA, recipeOf(hash)], await encrypter.encrypt(fileKey))];
  },
});

export const isPasswordStanza = ({ args }: Stanza): boolean => args[0] === STANZA && RECIPE.test(args[1] ?? '');

export const passwordIdentity = (password: string): Identity => ({
  async unwrapFileKey(stanzas) {
    for (const { args, body } of stanzas.filter(isPasswordStanza)) {
      const decrypter = new Decrypter();
      decrypter.addPassphrase(await hashByRecipe(password, args[1] ?? ''));
      const fileKey = await decrypter.decrypt(body).catch(() => undefined);
      if (fileKey) return fileKey;
    }
    return null;
  },
});
