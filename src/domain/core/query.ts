import type { z } from 'zod';
import type { Call } from './call';
import type { Collector } from './hook';
import { LongListMemo } from './long-list-memo';
import { viewOf, viewWithRight, type Identified, type RecordType, type Stored } from './record';
import { relabelled } from './relabel';
import { can } from './rights';
import type { Reader } from './store';
import type { UnfiledMessages } from './unfiled-messages';
import type { UnsentWork } from './unsent-work';
import type { User } from './user';

export interface QueryContext {
  /** Holds only what `user` may see. */
  store: Reader;
  catalogue: Collector;
  user: User;
  now: string;
  /** The caller's zone. It only settles which day is meant when a filter gives an instant for a calendar date. */
  timeZone: string;
  /** Tells whoever waits for a long export how far it has come, from 0 to 1. */
  progress?: (done: number) => void;
  /** Other devices whose unsent work a report may lack. */
  quietDevices?: () => Promise<UnsentWork[]>;
  /** Lab messages that could not be filed under a person, which only the server holds. */
  unfiledMessages?: () => Promise<UnfiledMessages[]>;
  /** Whether the device that is answering could not read part of its download. */
  hasUnread?: () => Promise<boolean>;
}

export interface Query<Input extends z.ZodType = z.ZodType, Output extends z.ZodType = z.ZodType> extends Call<
  Input,
  Output
> {
  /** For a view: its output as the API describes it, with what the areas add. */
  outputWith?(catalogue: Collector): z.ZodType;
  run(input: z.output<Input>, context: QueryContext): Promise<z.output<Output>>;
  /** The people whose records an answer shows, for the audit trail. */
  shows?(output: z.output<Output>): string[];
}

/** A query as a screen sees it. While a new input is loading, `data` is still the answer to the last one. */
export interface QueryState<Data> {
  data: Data | undefined;
  error: string | undefined;
  loading: boolean;
  retry: () => void;
}

export function defineQuery<Input extends z.ZodType, Output extends z.ZodType>(
  query: Query<Input, Output>,
): Query<Input, Output> {
  return query;
}

const views = new LongListMemo();

/** As they are stored, for the feed. */
export function visibleTo(user: User, store: Reader): Reader {
  const visible = <Fields extends Identified>(type: RecordType<Fields>, records: Stored<Fields>[]): Stored<Fields>[] =>
    can(user, type.right)
      ? views.of(
          records,
          () => user,
          () => records.map((record) => viewWithRight(type, record, user)).filter((record) => record !== undefined),
        )
      : [];
  return {
    catalogue: store.catalogue,
    async get(type, id) {
      const record = await store.get(type, id);
      return record && viewOf(type, record, user);
    },
    find: async (type, index, match) => visible(type, await store.find(type, index, match)),
    all: async (type) => visible(type, await store.all(type)),
  };
}

/** What the user may see, with today's labels. */
export function seenBy(user: User, store: Reader): Reader {
  return relabelled(visibleTo(user, store));
}
