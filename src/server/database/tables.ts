import type { Generated, Kysely } from 'kysely';

/** The server's own tables. Instants are ISO text, and lists and records are JSON text, in every SQL dialect. */
export interface Tables {
  migrations: { number: number };
  meta: { key: string; value: string };
  accounts: {
    username: string;
    id: string;
    first_name: string;
    last_name: string;
    /** Lower case. */
    email: string | null;
    /** Null for someone who only uses single sign-on. */
    password_hash: string | null;
    /** The provider's issuer and subject, fixed at the first single sign-on. */
    sso_subject: string | null;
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
    /** The kind of device and browser, as its user agent gave them. */
    label: string;
    revoked: string | null;
    wiped: string | null;
  };
  /** Work from a revoked device or a deactivated account. It takes effect only if an administrator accepts it. */
  held_entries: {
    number: Generated<number>;
    username: string;
    entry_id: string;
    device_id: string;
    command: string;
    input: string;
    fingerprint: string;
    entered_at: string;
    received_at: string;
    decision: 'accepted' | 'rejected' | null;
  };
  tokens: {
    id: string;
    hash: string;
    kind: 'refresh' | 'send';
    /** Which way its holder signed in. */
    idp: 'password' | 'oidc';
    username: string;
    device_id: string | null;
    expires: string | null;
    /** After single sign-on. The provider wants it back at logout. */
    id_token: string | null;
  };
  sign_in_failures: { key: string; failures: number; last_failure: string };
  /** Where each account has signed in from. The key is a hash. */
  sign_in_addresses: { key: string; last_used: string };
  second_factors: {
    username: string;
    secret: string;
    /** Null while it is being set up. */
    confirmed: string | null;
    /** The time step of the last code that was taken, so that none works twice. */
    last_step: number;
    recovery_hashes: string;
  };
  /** How an account's `sso_subject` came to be. It outlasts the link, so that an undone one does not come back unasked. */
  sign_on_links: {
    username: string;
    sso_subject: string;
    name: string;
    proof: 'email' | 'password' | 'undone';
    linked: string;
  };
  commits: { number: number; id: string; last_position: number };
  /** One row for each record, at the position of its latest change. */
  feed: { kind: string; record_id: string; position: number; audience: string | null; about_staff: number };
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
    /** Whose record it concerns. */
    person_id: string | null;
    /** Null for what belongs to no one facility. */
    facility_id: number | null;
    detail: string | null;
    /** Given by a device, so that an event which is sent twice is kept once. */
    event_id: string | null;
    before: string | null;
    after: string | null;
  };
  jobs: {
    id: string;
    type: 'import' | 'sync' | 'backup' | 'alerts';
    username: string;
    created: string;
    input: string;
    status: 'IN_PROGRESS' | 'COMPLETED' | 'FAILED';
    /** In thousandths. */
    progress: number;
    attempts: number;
    /** Until then, `owner` is at work on it. */
    lease: string;
    owner: string | null;
    error: string | null;
    result: string | null;
    attachment: string | null;
  };
  imports: {
    id: string;
    kind: string;
    file_name: string;
    username: string;
    created: string;
    counts: string | null;
    undone: string | null;
    /** Those that it wrote to. Null before its first write, and for an import by release 0.1.0. */
    facility_ids: string | null;
    /** When an undo last had to keep some of it. */
    partly_undone: string | null;
  };
  /** An uploaded file, until it has been imported. */
  import_parts: { import_id: string; number: number; bytes: Uint8Array };
  /** What an import wrote, so that it can be undone. */
  import_writes: {
    import_id: string;
    kind: string;
    record_id: string;
    subject: string;
    before: string | null;
    /** A digest of the record as the import left it. */
    content: string;
  };
  hl7_messages: {
    number: Generated<number>;
    /** Its fingerprint. */
    id: string;
    type: string;
    received: string;
    /** One that is set aside changed nothing, in whole or in part, by the rule in `reason`. */
    state: 'applied' | 'waiting' | 'dismissed' | 'set-aside' | 'refused';
    /** The patient ID that it names. For a result that waits, "Staff" if that ID is an employee's, or else "Client". */
    subject: string | null;
    facility_id: number | null;
    reason: string | null;
    needs: 'person' | 'bed' | 'facility' | 'confirmation' | null;
    /** Kept only while it waits. */
    body: string | null;
  };
  /** Only for those who have chosen. Others have the defaults of their job. */
  alert_choices: { username: string; choices: string; changed: string };
  /** The accounts of a shared tablet each have a row, with the same subscription. */
  push_subscriptions: { username: string; device_id: string; subscription: string; created: string };
  /** Items of the inbox that are no longer news. The id is a hash, and `last_seen` a date. */
  alert_items: { id: string; urgent: number; noticed: string; last_seen: string; escalated: number };
  alert_deliveries: {
    username: string;
    /** A device's id, or "email". */
    destination: string;
    /** The items that the next alert is for. */
    owed: string;
    attempts: number;
    /** Null while nothing is owed. */
    next_try: string | null;
    sent: string | null;
    failed: string | null;
    failure: string | null;
  };
  /** Workbooks and PDFs that an API client is about to fetch. */
  documents: {
    id: string;
    username: string;
    name: string;
    created: string;
    /** The websocket that has yet to be told of it. */
    connection: string | null;
    bytes: Uint8Array | null;
  };
}

/** A connection or a transaction. */
export type Sql = Kysely<Tables>;
