import type { SelectQueryBuilder } from 'kysely';
import { can, setupRights } from '../../domain/core/rights';
import type { UnfiledMessages } from '../../domain/core/unfiled-messages';
import type { User } from '../../domain/core/user';
import { feedRights, labRights } from '../../domain/labs/rights';
import { staffRights } from '../../domain/people/rights';
import { facilityRecord } from '../../domain/places/places';
import { SqlStore } from './sql-store';
import type { Sql, Tables } from './tables';

/** Before version 2.2 an ORU named no event. */
export const RESULT_MESSAGES = ['ORU^R01', 'ORU^', 'OUL^R22'];

export type Messages = SelectQueryBuilder<Tables, 'hl7_messages', object>;

/** A message that names no facility could be about anyone, so it is for those who have them all. */
export async function messagesFor(sql: Sql, user: User, only?: 'results'): Promise<{ messages: Messages }> {
  const hasAll = (await new SqlStore(sql).all(facilityRecord)).every(({ id }) => user.facilityIds.includes(id));
  const messages = sql
    .selectFrom('hl7_messages')
    .where((row) =>
      row.or([
        ...user.facilityIds.map((id) => row('facility_id', '=', id)),
        ...(hasAll || can(user, setupRights.manage) ? [row('facility_id', 'is', null)] : []),
      ]),
    )
    .$if(only === 'results' || !can(user, feedRights.send), (all) => all.where('type', 'in', RESULT_MESSAGES))
    .$if(!can(user, staffRights.read), (all) => all.where('subject', '=', 'Client'));
  return { messages };
}

/** Those that this user could settle. Every pull asks, and there is usually none. */
export async function unfiledMessages(sql: Sql, user: User): Promise<UnfiledMessages[]> {
  const anyWaiting = sql.selectFrom('hl7_messages').select('id').where('state', '=', 'waiting').limit(1);
  if (!can(user, labRights.modify) || !(await anyWaiting.executeTakeFirst())) return [];
  const rows = await (
    await messagesFor(sql, user, 'results')
  ).messages
    .where('state', '=', 'waiting')
    .groupBy('facility_id')
    .orderBy('facility_id')
    .select((row) => ['facility_id', row.fn.countAll().as('count'), row.fn.max('received').as('newest')])
    .execute();
  return rows.map(({ facility_id, count, newest }) => ({ facilityId: facility_id, count: Number(count), newest }));
}
