import type { User } from '../../domain/core/permissions';
import { Problem } from '../../domain/core/problem';
import { matchFacility } from '../../domain/imports/match-facility';
import type { ShownRow } from '../../domain/imports/report';
import { reasons, type Result } from '../../domain/imports/save-rows';
import { readReference } from '../../domain/organization/reference';
import { SqlStore } from '../database/sql-store';
import type { Sql } from '../database/tables';
import { withLedger } from '../imports/ledger';
import { ADMISSION_EVENTS, readAdmissions } from './admissions';
import type { Part, Review } from './feed-context';
import { MAX_MESSAGE_BYTES, type Message } from './message';
import { NeedsReview, readPatient } from './patient';
import { readResults, RESULT_MESSAGES } from './results';

export interface Arrival {
  user: User;
  now: string;
  /** For messages that name none. */
  facilityId?: number | undefined;
}

export interface Receipt {
  state: 'applied' | 'waiting' | 'refused';
  reason?: string;
  results: Omit<Result, 'line'>[];
}

const unhandled = (message: Message): string | false =>
  !RESULT_MESSAGES.includes(message.type) &&
  !ADMISSION_EVENTS.some((event) => message.type === `ADT^${event}`) &&
  `${message.type.replace('^', ' ')} is not a kind of message that Wardlight takes.`;

export async function readParts(
  sql: Sql,
  message: Message,
  otherwise: number | undefined,
): Promise<{ parts: Part[]; facilityId: number | undefined }> {
  const store = new SqlStore(sql);
  const reference = await readReference(store);
  const { facilities } = reference;
  const header = message.first('MSH');
  // A number there is the sender's own code, and no id of ours.
  const names = [message.first('PV1').at(3, 4), header.at(6), header.at(4)].filter((name) => /\D/.test(name ?? ''));
  const [named] = names.flatMap((name) => matchFacility(facilities, name ?? '') ?? []);
  const facility = named ?? facilities.find(({ id }) => id === otherwise || facilities.length === 1);
  const context = { reference, facilityId: facility?.id, zone: (facility ?? facilities[0])?.timeZone ?? 'UTC' };
  if (message.type.startsWith('ADT')) return { parts: readAdmissions(message, context), facilityId: facility?.id };
  return { parts: await readResults(message, context, store), facilityId: facility?.id };
}

/** Applies a message whole, or keeps it for review. Call it in a write transaction, and acknowledge once that has committed. */
export async function receive(sql: Sql, message: Message, arrival: Arrival, review: Review = {}): Promise<Receipt> {
  const refusal =
    unhandled(message) ||
    (message.text.length > MAX_MESSAGE_BYTES && 'The message is larger than 1 MiB.') ||
    (!message.first('PID').name && 'The message has no PID segment.');
  const rejected = (rows: ShownRow[], reason: string): Receipt['results'] =>
    rows.map((shown) => ({ shown, outcome: 'rejected', problems: [{ message: reason }], notes: [] }));
  if (refusal) return { state: 'refused', reason: refusal, results: rejected([{ event: message.type }], refusal) };

  const { fingerprint: id, type } = message;
  const known = await sql.selectFrom('hl7_messages').selectAll().where('id', '=', id).executeTakeFirst();
  const { parts, facilityId = null } = await readParts(
    sql,
    message,
    arrival.facilityId ?? known?.facility_id ?? undefined,
  );
  const rows = parts.flatMap((part) => part.rows);
  if (known && known.state !== 'waiting')
    return {
      state: 'applied',
      results: rows.map((shown) => ({ shown, outcome: 'unchanged', problems: [], notes: [] })),
    };

  const subject = type.startsWith('ADT') ? (readPatient(message.first('PID')).ids[0] ?? null) : null;
  const applied = sql
    .selectFrom('hl7_messages')
    .select('id')
    .where('state', '=', 'applied')
    .where('subject', '=', subject);
  const moves = applied.where('type', 'not in', ['ADT^A08', 'ADT^A31']);
  const isOvertaken =
    known && subject && type !== 'ADT^A40' && (await moves.where('number', '>', known.number).executeTakeFirst());

  const { result: ending } = await withLedger(sql, arrival, (ledger) =>
    ledger
      .wholly(async () => {
        if (isOvertaken)
          throw new NeedsReview(
            'A later message about this resident has been applied. Check their stays, then dismiss this.',
          );
        const saved = [];
        for (const part of parts) saved.push(...(await part.apply(ledger, review, sql)));
        return saved;
      })
      .catch((error: unknown) => {
        if (error instanceof Problem) return error;
        throw error;
      }),
  );

  const reason =
    ending instanceof Problem
      ? reasons(ending)
          .map((each) => [each.field, each.message].filter(Boolean).join(': '))
          .join('. ')
      : null;
  const row = reason
    ? {
        state: 'waiting' as const,
        body: message.text,
        reason,
        needs: ending instanceof NeedsReview ? ending.needs : null,
      }
    : { state: 'applied' as const, body: null, reason, needs: null };
  await sql
    .insertInto('hl7_messages')
    .values({ id, type, subject, received: arrival.now, facility_id: facilityId, ...row })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ ...row, facility_id: facilityId }))
    .execute();
  if (ending instanceof Problem)
    return { state: 'waiting', reason: reason ?? '', results: rejected(rows, `${reason} It waits for review.`) };
  const results = ending.flatMap(({ waits, ...saved }, at) => {
    const shown = rows[at] ?? {};
    return waits ? rejected([shown], `${waits} It waits for review.`) : { ...saved, shown, problems: [] };
  });
  return { state: ending.some(({ waits }) => waits) ? 'waiting' : 'applied', results };
}
