import { can, type Right } from '../../domain/core/rights';
import type { User } from '../../domain/core/user';
import type { Sql } from '../database/tables';

/** Whether the account has the right, or has had it: since that instant, or ever. A leaver's roles are often taken away. */
export async function hasHadRight(sql: Sql, user: User, right: Right, since = ''): Promise<boolean> {
  if (can(user, right)) return true;
  const changes = await sql
    .selectFrom('audit')
    .select('before')
    .where('entered_at', '>', since)
    .where('action', '=', 'account.update')
    .where('detail', '=', user.username)
    .execute();
  return changes.some(
    ({ before }) => before && can({ ...user, ...(JSON.parse(before) as Pick<User, 'roles'>) }, right),
  );
}
