import { catalogue, recordTypes } from '../../domain/catalogue';
import { CouldNotLoad } from '../../domain/core/catalogue';
import { messageOf, Problem } from '../../domain/core/problem';
import type { QueryContext } from '../../domain/core/query';
import type { RecordType } from '../../domain/core/record';
import { found, type Reader } from '../../domain/core/store';
import type { UnfiledMessages } from '../../domain/core/unfiled-messages';
import type { UnsentWork } from '../../domain/core/unsent-work';
import { readPlaces } from '../../domain/places/places';
import { runQuery } from '../../domain/run';
import { Unreachable, type ApiClient } from '../network/api-client';
import { heldBack } from '../outbox/entry';
import { DOWNLOAD, QUIET_DEVICES, UNFILED_MESSAGES, type OpenAccount } from '../storage/account-database';
import { DexieStore } from '../storage/dexie-store';
import { holdsSubjectOf, kindsLackedBy, NotHeld, requireHeld } from './holdings';
import { KeptRecords } from './kept-records';

export type Revisions = Record<string, number>;

/** `read` has the revision of each kind that the answer rests on. It is out of date once any has moved. */
export type QueryAnswer = { read: Revisions; couldNotLoad?: true } & (
  { value: unknown; error?: never } | { value?: never; error: string }
);

interface Watchers extends Pick<QueryContext, 'progress'> {
  /** Stops the query at its next read. */
  signal?: AbortSignal;
}

function whyUnanswered(error: unknown): string {
  if (error instanceof Problem) return Object.values(error.details.errors ?? {})[0] ?? error.message;
  return messageOf(error);
}

/** Answers queries from the device, or from the server while the device holds only part of the data. */
export class QueryRunner {
  private readonly kept = new KeptRecords();
  private latest: Promise<unknown> = Promise.resolve();
  private upgraded = false;

  constructor(
    private readonly account: OpenAccount,
    private readonly api: ApiClient,
    private readonly unsentHere: (ownUsername: string) => Promise<UnsentWork[]> = () => Promise.resolve([]),
  ) {}

  async answer(name: string, input: object, now: string, watchers: Watchers = {}): Promise<QueryAnswer> {
    const read: Revisions = {};
    try {
      // In turn, so that a screen's queries unseal their records once, and not side by side.
      const turn = this.latest
        .then(() => this.upgradeOnce())
        .then(() => this.onDevice(name, input, { now, ...watchers }, read));
      this.latest = turn.catch(() => undefined);
      const value = await turn.catch((error: unknown) => {
        if (error instanceof NotHeld) return this.onServer(name, input, error, read);
        throw error;
      });
      return { read, value };
    } catch (error) {
      return { read, error: whyUnanswered(error), ...(error instanceof CouldNotLoad && { couldNotLoad: true }) };
    }
  }

  private async upgradeOnce(): Promise<void> {
    if (this.upgraded) return;
    try {
      if (kindsLackedBy(await this.account.database.read((tables) => tables.get('feed'))).length > 0) {
        const { upgradeDownload } = await import('./upgrade-download').catch((error: unknown) => {
          throw new CouldNotLoad(error);
        });
        await upgradeDownload(this.account);
      }
      this.upgraded = true;
    } catch (error) {
      // A full disk must not keep what is held from being read. The next query tries again.
      if (error instanceof CouldNotLoad) throw error;
    }
  }

  private async onServer(name: string, input: object, { facilityIds }: NotHeld, read: Revisions): Promise<unknown> {
    const { entries, places, revisions } = await this.account.database.read(async (tables) => ({
      entries: await tables.outbox.toArray(),
      places: await readPlaces(new DexieStore(tables, this.account.dataKey)),
      revisions: await tables.revisions.toArray(),
    }));
    const held = heldBack(entries);
    const unsent = entries.some(({ state, sequence }) => state === 'waiting' && !held.has(sequence));
    // There is no telling which kinds the server reads, so any change here asks it again.
    if (facilityIds.length > 0 || unsent) for (const { kind, revision } of revisions) read[kind] = revision;

    const missing =
      facilityIds.length > 0
        ? `This device does not keep ${facilityIds.map((id) => places.facilityName(id)).join(', ')}. Choose a facility that it keeps, or`
        : 'This device has not finished downloading these records. To see them,';
    // The server's answer would lack what this device has not sent.
    if (unsent) throw new Error(`${missing} connect to the network and wait until what you saved has been sent.`);
    return this.api.post('/api/sync/query', { name, input }).catch((error: unknown) => {
      throw error instanceof Unreachable ? new Error(`${missing} connect to the network.`) : error;
    });
  }

  private onDevice(
    name: string,
    input: object,
    { signal, ...occasion }: Watchers & { now: string },
    read: Revisions,
  ): Promise<unknown> {
    return this.account.database.read(async (tables) => {
      const revisions = new Map((await tables.revisions.toArray()).map(({ kind, revision }) => [kind, revision]));
      const [feed, user] = [await tables.get('feed'), await tables.user()];
      const dexie: Reader = new DexieStore(tables, this.account.dataKey);
      const subjectHeld = await holdsSubjectOf(input, dexie);
      read[DOWNLOAD] = revisions.get(DOWNLOAD) ?? 0;

      const revisionOf = (type: RecordType): number => {
        signal?.throwIfAborted();
        const revision = (read[type.kind] = revisions.get(type.kind) ?? 0);
        requireHeld(type, input, user, feed, subjectHeld);
        return revision;
      };
      const store: Reader = {
        catalogue,
        get(type, id) {
          revisionOf(type);
          return dexie.get(type, id);
        },
        find: async (type, index, match) => this.kept.find(dexie, type, revisionOf(type), index, match),
        all: async (type) => this.kept.find(dexie, type, revisionOf(type), 'id', {}),
      };
      const quietDevices = async (): Promise<UnsentWork[]> => {
        read[QUIET_DEVICES] = revisions.get(QUIET_DEVICES) ?? 0;
        const here = await tables.waitFor(() => this.unsentHere(this.account.username));
        // Their work may arrive as any kind of record.
        if (here.length > 0) for (const kind of recordTypes.keys()) read[kind] ??= revisions.get(kind) ?? 0;
        return [...here, ...((await tables.get('quietDevices')) ?? [])];
      };
      const hasUnread = async (): Promise<boolean> =>
        ((await tables.get('unread')) ?? []).some(({ part }) => part === 'record' || part === 'device');
      const unfiledMessages = async (): Promise<UnfiledMessages[]> => {
        read[UNFILED_MESSAGES] = revisions.get(UNFILED_MESSAGES) ?? 0;
        return (await tables.get('unfiledMessages')) ?? [];
      };
      const gaps = { quietDevices, hasUnread, unfiledMessages };
      return runQuery(found(catalogue.query(name)), input, { ...occasion, store, user, timeZone: 'UTC', ...gaps });
    });
  }
}
