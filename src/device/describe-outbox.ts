import { catalogue } from '../domain/catalogue';
import { NotLoaded } from '../domain/core/catalogue';
import type { ProblemDetails, ProblemJson } from '../domain/core/problem';
import { recordKey } from '../domain/core/record';
import { relabelled } from '../domain/core/relabel';
import { describeEntry, type Description } from '../domain/describe-entry';
import { usualZone, wordsContext, type WordsContext } from '../domain/reference/words-context';
import { unseal } from '../domain/sync/seal';
import { withStandIns } from '../domain/sync/stand-ins';
import { heldBack, payloadOf } from './outbox/entry';
import { shownIn } from './outbox/replay';
import type { OpenAccount } from './storage/account-database';
import { DexieStore } from './storage/dexie-store';
import type { Entry, Payload } from './storage/outbox-rows';

/** Every refused entry is described, and this many of the others. */
const MOST_LISTED = 50;

interface Content extends Description, Payload {
  /** Until the next pull brings the whole of it, only the code and title. */
  problem: (Pick<ProblemJson, 'code' | 'title'> & Partial<ProblemJson>) | undefined;
}

export interface DescribedEntry extends Content, Pick<Entry, 'sequence' | 'id' | 'enteredAt' | 'failures'> {
  standsAt: 'waiting' | 'delivered' | 'refused' | 'held';
}

export interface OutboxInWords {
  refused: DescribedEntry[];
  others: DescribedEntry[];
  unlisted: number;
}

function bare({ file, command }: Entry, context: WordsContext, note = ''): Description {
  const title = file ? 'A photo or file' : (catalogue.command(command)?.summary ?? command);
  return { title: title + note, fields: [], typed: [], both: [], timeZone: usualZone(context) };
}

async function contentOf(account: OpenAccount, entry: Entry, context: WordsContext): Promise<Content> {
  const payload = payloadOf(account, entry);
  const problem: Content['problem'] = entry.problem ? unseal(account.dataKey, entry.problem) : entry.refusal;
  const description = await describeEntry(entry.command, payload.input, problem ?? {}, context);
  return { ...(description ?? bare(entry, context)), ...payload, problem };
}

/** It can still be retried, discarded and, if its content can be read, saved to a file. */
function undescribed(account: OpenAccount, entry: Entry, context: WordsContext): Content {
  const words = { ...bare(entry, context, ' (its details could not be shown)'), problem: entry.refusal };
  try {
    return { ...words, ...payloadOf(account, entry) };
  } catch {
    return { ...words, input: {}, request: { method: 'POST', path: '' } };
  }
}

export function describeOutbox(account: OpenAccount): Promise<OutboxInWords> {
  return account.database.read(async (tables) => {
    const entries = await tables.outbox.toArray();
    const held = heldBack(entries);
    // A refused record has left the store, but the entries behind it still need its name.
    const shown = entries.flatMap((entry) => (held.has(entry.sequence) ? shownIn(account, entry) : []));
    const unsent = new Map(shown.map(({ kind, record }) => [recordKey(kind, record.id), record]));
    const context = await wordsContext(relabelled(withStandIns(new DexieStore(tables, account.dataKey), unsent)));

    async function describe(entry: Entry): Promise<DescribedEntry> {
      const { sequence, id, enteredAt, failures, state } = entry;
      const standsAt = state === 'waiting' && held.has(sequence) ? 'held' : state;
      const content = await contentOf(account, entry, context).catch((error: unknown) => {
        if (error instanceof NotLoaded) throw error;
        return undescribed(account, entry, context);
      });
      return { ...content, sequence, id, enteredAt, failures, standsAt };
    }

    const others = entries.filter(({ state }) => state !== 'refused');
    return {
      refused: await Promise.all(entries.filter(({ state }) => state === 'refused').map(describe)),
      others: await Promise.all(others.slice(0, MOST_LISTED).map(describe)),
      unlisted: Math.max(0, others.length - MOST_LISTED),
    };
  });
}

/** For an input that this device itself has refused, and so is in no outbox. */
export function describeUnsaved(
  { database, dataKey }: OpenAccount,
  command: string,
  input: Payload['input'],
  details: ProblemDetails,
): Promise<Description | undefined> {
  return database.read(async (tables) =>
    describeEntry(command, input, details, await wordsContext(relabelled(new DexieStore(tables, dataKey)))),
  );
}
