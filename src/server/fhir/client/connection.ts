import { Problem } from '../../../domain/core/problem';
import type { ConnectionFields } from '../../../domain/integration/records-system';
import { readJsonMeta } from '../../database/meta';
import type { Sql } from '../../database/tables';
import { readKeys, type SigningKey } from './keys';

/** It is kept outside the records, so its secrets reach neither the change feed nor the audit trail. */
export interface Connection extends ConnectionFields {
  secret: string;
  keys: SigningKey[];
}

export async function readConnection(sql: Sql): Promise<Connection | undefined> {
  const stored = await readJsonMeta<Omit<Connection, 'keys'>>(sql, 'records-system');
  return stored && { ...stored, keys: await readKeys(sql) };
}

export const organizationOf = ({ organizations }: Connection, facilityId: number): string | undefined =>
  organizations[facilityId]?.replace(/^Organization\//, '') || undefined;

export const failed = (why: string, retryAfterSeconds?: number): Problem =>
  new Problem('records-system-failed', { detail: `The records system ${why}.`, retryAfterSeconds });

/** The records system works, but will not answer this one question. Other residents' pulls go on. */
export class Withheld extends Problem {
  constructor(why: string) {
    super('records-system-failed', failed(why).details);
  }
}
