import type { Pulled, ToCheck } from '../../../domain/integration/records-to-check';
import type { ResidentValues } from '../../../domain/people-in-files/columns';
import { readMeta, replaceMeta } from '../../database/meta';
import type { Sql } from '../../database/tables';
import type { Dose } from '../read/immunization';
import type { Course, Ended } from '../read/order';

/** What accepting a finding does. */
export type Offer =
  | { action: 'course'; recordId: string; details: Course['details'] }
  | { action: 'dose' | 'refusal'; recordId: string; dose: Dose }
  | { action: 'remove'; recordId: string }
  | { action: 'admit'; values: ResidentValues }
  | { action: 'discharge' };

/** Something that a person must check. */
export interface Finding extends Pick<ToCheck, 'title' | 'reason' | 'facts'> {
  /** The same at each pull, such as `MedicationRequest/12`. */
  about: string;
  /** On a roster: the resident, if they are here, and their name there. */
  personId?: string | undefined;
  name?: string;
  counted?: boolean;
  offer?: Offer | undefined;
  offered?: ToCheck['offered'];
}

/** A settled finding is kept, so that the next pull does not raise it again. */
export type Kept = Finding & { found: string; settled?: boolean };

export interface OrderMemory {
  /** Each run between two holds is a course of its own. This counts the earlier ones. */
  part?: number;
  isOnHold?: boolean;
  wasHeld?: boolean;
  ended?: Ended | undefined;
  /** The end that the order last gave. Until that changes, an end typed here stands. */
  end?: string;
}

/** What pulls remember of one resident's doses or orders, or of one facility's roster. */
export interface Memory {
  findings: Kept[];
  orders: Record<string, OrderMemory | undefined>;
  /** On a roster: by Patient id, the ids of other records of the same person. */
  aliases: Record<string, string[] | undefined>;
}

/** `of` is a person's id or, for a roster, a facility's. */
export interface Scope {
  what: Pulled;
  of: string;
}

const blank = (): Memory => ({ findings: [], orders: {}, aliases: {} });
const parse = (json = '{}'): Memory => ({ ...blank(), ...(JSON.parse(json) as Partial<Memory>) });

export async function readMemory(sql: Sql, { what, of }: Scope): Promise<Memory> {
  return parse(await readMeta(sql, `pulled:${what}:${of}`));
}

export async function writeMemory(sql: Sql, { what, of }: Scope, memory: Memory): Promise<void> {
  const json = JSON.stringify(memory);
  await replaceMeta(sql, `pulled:${what}:${of}`, json === JSON.stringify(blank()) ? undefined : json);
}

/** Everyone's, or one resident's. */
export async function readFindings(sql: Sql, personId = '%'): Promise<(Scope & { findings: Kept[] })[]> {
  const rows = await sql.selectFrom('meta').selectAll().where('key', 'like', `pulled:%:${personId}`).execute();
  return rows.map(({ key, value }) => {
    const [, what, of = ''] = key.split(':');
    return { what: what as Pulled, of, findings: parse(value).findings };
  });
}

/** A person's answer holds until the records system says something else. */
export const isSameFinding = (a: Pick<Finding, 'reason' | 'facts'>, b: Pick<Finding, 'reason' | 'facts'>): boolean =>
  a.reason === b.reason && JSON.stringify(a.facts) === JSON.stringify(b.facts);
