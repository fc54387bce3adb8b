import { sql as raw, type RawBuilder } from 'kysely';
import { worksEverywhere } from '../../domain/accounts/roles';
import type { Role, User } from '../../domain/core/user';
import { containsWords } from '../../domain/text/matching';
import type { Sql } from '../database/tables';

/** Literals, because a short search can match more than a statement takes parameters. No name or id is a space. */
export const literals = (values: readonly string[]): RawBuilder<string> =>
  raw`(${raw.join([...values, ' '].map((value) => raw.lit(value)))})`;

/** Sign-ins and account changes belong to no facility, so they go by the account's. */
export async function ofColleagues(sql: Sql, user: User): Promise<RawBuilder<boolean>> {
  const accounts = await sql.selectFrom('accounts').select(['username', 'roles', 'facility_ids']).execute();
  const strangers = accounts
    .filter((row) => !worksEverywhere(JSON.parse(row.roles) as Role[]))
    .filter((row) => !(JSON.parse(row.facility_ids) as number[]).some((id) => user.facilityIds.includes(id)));
  const names = literals(strangers.map((row) => row.username));
  return raw`(facility_id is not null or (username not in ${names} and coalesce(detail, '') not in ${names}))`;
}

/** What they did, and what was done to their account, their devices or their work. */
export async function byOrTo(sql: Sql, typed: string): Promise<RawBuilder<boolean>> {
  const accounts = await sql.selectFrom('accounts').select(['username', 'first_name', 'last_name']).execute();
  const part = typed.toLowerCase();
  const matching = accounts.filter(
    (row) =>
      row.username.includes(part) || (/\p{L}/u.test(part) && containsWords(typed, row.first_name, row.last_name)),
  );
  const names = literals(matching.map((row) => row.username));
  const endsDetail = (text: string): RawBuilder<boolean> =>
    raw`substr(audit.detail, length(audit.detail) - length(${raw.raw(text)}) + 1) = ${raw.raw(text)}`;
  // The server's own users, such as the HL7 feed, have no account.
  return raw`(audit.username like ${`%${part.replace(/[%_!]/g, '!$&')}%`} escape '!'
    or audit.username in ${names}
    or (audit.kind is null and audit.detail in ${names})
    or (audit.action in ('device.revoke', 'device.allow') and exists
      (select 1 from devices where devices.username in ${names} and ${endsDetail('devices.device_id')}))
    or (audit.action like 'heldEntry.%' and exists
      (select 1 from accounts where accounts.username in ${names} and ${endsDetail("', by ' || accounts.username")})))`;
}
