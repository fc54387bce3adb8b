import type { Ledger } from '../../domain/imports/corrections/ledger';
import type { Sql } from '../database/tables';
import type { Outcome, Part, Review } from './message/feed-context';
import { NeedsReview } from './message/patient';

const personIn = ({ rows: [row] }: Part): string =>
  JSON.stringify([row?.patientId, row?.firstName, row?.lastName, row?.dateOfBirth]);

/** Where a message is about several people, a reviewer's choice stands for the one who is unknown, and nobody else. */
export async function applyParts(parts: Part[], ledger: Ledger, review: Review, sql: Sql): Promise<Outcome[]> {
  const outcomes: Outcome[][] = [];
  const isAboutOne = new Set(parts.map(personIn)).size === 1;
  let unknown: string | undefined;
  for (const part of parts) {
    if (isAboutOne || !review.personId) {
      outcomes.push(await part.apply(ledger, review, sql));
      continue;
    }
    const unaided = ledger.wholly(() => part.apply(ledger, { ...review, personId: undefined }, sql));
    outcomes.push(
      await unaided.catch((error: unknown) => {
        if (!(error instanceof NeedsReview) || error.needs !== 'person') throw error;
        if ((unknown ??= personIn(part)) === personIn(part)) return part.apply(ledger, review, sql);
        throw new NeedsReview('More than one person in it is unknown. Give them these IDs, then try again.');
      }),
    );
  }
  return outcomes.flat();
}
