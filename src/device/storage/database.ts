import { Dexie, type DexieOptions, type Transaction } from 'dexie';
import { noteOpening, noteTransaction, restOver, wasAbortedToRest } from './resting';
import { isTakingTurns, turnOn } from './turns';

/** "Saved" must mean on disk, not in the operating system's cache. */
const DURABLE: DexieOptions = { chromeTransactionDurability: 'strict', cache: 'disabled' };

const RECONNECTIONS = 2;

/** Those that are open, or that failed to open because the browser's storage was not answering. */
const connected = new Set<Database>();

/** What Safari throws once it has dropped a sleeping app's connections. Dexie wraps it if it came while opening. */
export function isConnectionLost(error: unknown): boolean {
  const { name = '', inner } = (error ?? {}) as { name?: string; inner?: unknown };
  return ['UnknownError', 'InvalidStateError'].includes(name) || (Boolean(inner) && isConnectionLost(inner));
}

/** Each database opens afresh when it is next used. Transactions that have begun go on. */
export function dropConnections(): void {
  for (const database of connected) database.close({ disableAutoOpen: false });
}

const writing = new Set<Promise<unknown>>();

function noteWrite(write: Promise<unknown>): void {
  const forget = (): boolean => writing.delete(write);
  writing.add(write);
  write.then(forget, forget);
}

/** Resolves when every write that this thread has asked for is over. Leaving the page sooner would undo them. */
export async function writesEnded(): Promise<void> {
  while (writing.size > 0) await Promise.allSettled(writing);
}

export interface Repeating {
  /** The work can tell that it has been done before, so it may run again even if it is not known whether it committed. */
  idempotent?: boolean;
}

/** A database that lets go when its thread rests, and that outlives its connection. */
export class Database extends Dexie {
  private latest: PromiseLike<unknown> = Promise.resolve();

  constructor(name: string, options: DexieOptions = {}) {
    super(name, { ...DURABLE, ...options });
    this.use({
      stack: 'dbcore',
      name: 'resting',
      create: (core) => ({
        ...core,
        transaction: (...request) => noteTransaction(core.transaction(...request) as IDBTransaction),
      }),
    });
    this.on('populate', ({ idbtrans }) => void noteTransaction(idbtrans));
    this.on('close', () => connected.delete(this));
    if (isTakingTurns()) this.on('ready', () => turnOn(this.backendDB()), true);
  }

  override open(): ReturnType<Dexie['open']> {
    const opening = super.open();
    noteOpening(opening);
    opening.then(
      () => connected.add(this),
      (error: unknown) => isConnectionLost(error) && connected.add(this),
    );
    return opening;
  }

  /** Runs `work` in one transaction, and again from its start if a rest or a lost connection undid that. */
  transact<Result>(
    mode: 'r' | 'rw',
    tables: string[],
    work: (transaction: Transaction) => PromiseLike<Result>,
    { idempotent = mode === 'r' }: Repeating = {},
  ): Promise<Result> {
    // Dexie's own promises, because a live query follows only those.
    const attempt = (reconnections: number): Promise<Result> => {
      const over = restOver();
      if (over) return Dexie.Promise.resolve(over).then(() => attempt(reconnections));
      let begun: IDBTransaction | undefined;
      let mayHaveCommitted = false;
      return new Dexie.Promise<Result>((resolve, reject) => {
        // Never nested: after a native `await`, Dexie may take a transaction that has ended for this one's parent.
        this.transaction(`${mode}!`, tables, async (transaction) => {
          const native = (begun = transaction.idbtrans);
          // Work that is waiting for something other than a request would never hear of it.
          native.addEventListener('abort', () => wasAbortedToRest(native) && reject(new Dexie.AbortError()));
          const result = await work(transaction);
          mayHaveCommitted = true;
          return result;
        }).then(resolve, reject);
      }).catch((error: unknown) => {
        if (begun && wasAbortedToRest(begun)) return attempt(reconnections);
        // A transaction has this error only when the browser has closed its connection.
        if (!isConnectionLost(error) && begun?.error?.name !== 'AbortError') throw error;
        this.close({ disableAutoOpen: false });
        if (reconnections === 0 || (mayHaveCommitted && !idempotent)) throw error;
        return attempt(reconnections - 1);
      });
    };
    const result = isTakingTurns() ? this.inTurn(() => attempt(RECONNECTIONS)) : attempt(RECONNECTIONS);
    if (mode === 'rw') noteWrite(result);
    return result;
  }

  private inTurn<Result>(begin: () => Promise<Result>): Promise<Result> {
    const turn = Dexie.Promise.resolve(this.latest).then(begin);
    // One that has failed may still be ending.
    this.latest = turn.catch(() => turnOn(this.backendDB()));
    return turn;
  }
}
