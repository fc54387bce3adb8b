import type { Generated, Kysely } from 'kysely';

/** The server's own tables. Instants are ISO text, and lists and records are JSON text, in every SQL dialect. */
export interface Tables {
  migrations: { number: number };
  meta: { key: string; value: string };
  accounts: {
    username: string;
    name: string;
    password_hash: string;
    roles: string;
    facility_ids: string;
    active: number;
  };
  /** One row for each account on each device. */
  devices: {
    username: string;
    device_id: string;
    data_key: string;
    last_contact: string;
    pending: number;
    facility_ids: string;
  };
  tokens: {
    id: string;
    hash: string;
    kind: 'refresh' | 'send';
    username: string;
    device_id: string | null;
    expires: string | null;
  };
  sign_in_failures: { key: string; failures: number; last_failure: string };
  commits: { number: number; id: string; last_position: number };
  /** One row for each record, at the position of its latest change. */
  feed: { kind: string; record_id: string; position: number; audience: string | null };
  receipts: {
    username: string;
    entry_id: string;
    device_id: string | null;
    commit_number: number;
    fingerprint: string;
    reply: string | null;
  };
  refusals: { username: string; entry_id: string; attempt: number; problem: string };
  files: { hash: string; type: string; bytes: Uint8Array };
  /** Which records name a file. Whoever may see one of them may read it. */
  file_uses: { hash: string; kind: string; record_id: string };
  audit: {
    id: Generated<number>;
    at: string;
    entered_at: string;
    username: string;
    action: string;
    kind: string | null;
    record_id: string | null;
    before: string | null;
    after: string | null;
  };
}

/** A connection or a transaction. */
export type Sql = Kysely<Tables>;
