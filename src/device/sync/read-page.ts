import { z } from 'zod';
import { readProblem } from '../../domain/core/problem';
import { isPlainObject } from '../../domain/core/route';
import { ROLES, userSchema } from '../../domain/core/user';
import { recordsOf } from '../../domain/sync/compact';
import { pullPageSchema, type PullPage } from '../../domain/sync/sync-protocol';
import { Unreachable } from '../network/api-client';
import type { UnreadPart } from '../storage/account-database';
import { readCompactPack } from '../storage/packs';

export type ReadPage = PullPage & { unread: UnreadPart[] };

const { changes, byColumn, applied, refused, quietDevices, unfiledMessages } = pullPageSchema.shape;

/** Without these, nothing in a page can be placed. */
const frameSchema = pullPageSchema
  .pick({ restart: true, cursor: true, headPosition: true, atHead: true, keptFacilityIds: true, serverTime: true })
  .extend({
    // A newer server may know more roles. They give no right in this version.
    user: userSchema.extend({
      roles: z
        .array(z.string())
        .transform((roles) => roles.flatMap((role) => ROLES.find((each) => each === role) ?? [])),
    }),
  });

const refusalSchema = refused.element.extend({ problem: z.unknown().optional().transform(readProblem) });

/** Records come by column, so `changes` names only those that have gone. */
const goneSchema = changes.element.extend({ record: z.null() });

function unreadRecord(item: unknown): UnreadPart {
  const { kind, id } = isPlainObject(item) ? item : {};
  return { part: 'record', key: typeof kind === 'string' && typeof id === 'string' ? `${kind}/${id}` : undefined };
}

/** Enough of an answer to ask for the next one. */
export function readFrame(answer: unknown): z.infer<typeof frameSchema> {
  // A Wi-Fi portal can answer with JSON too.
  if (!isPlainObject(answer) || !('cursor' in answer || 'headPosition' in answer)) throw new Unreachable();
  const { data: frame } = frameSchema.safeParse(answer);
  if (!frame || !Array.isArray(answer.changes)) throw new Error("The server's answer could not be read.");
  return frame;
}

/** Reads an answer part by part. What cannot be read is named in `unread`, and costs nothing else. */
export function readPage(whole: unknown): ReadPage {
  const [frame, answer] = [readFrame(whole), whole as Record<string, unknown>];
  const unread: UnreadPart[] = [];
  function readable<Item>(list: unknown, schema: z.ZodType<Item>, lost: (item: unknown) => UnreadPart): Item[] {
    return (Array.isArray(list) ? list : [undefined]).flatMap((item: unknown) => {
      const { success, data } = schema.safeParse(item);
      if (!success) unread.push(lost(item));
      return success ? [data] : [];
    });
  }
  const present = readable(answer.byColumn, byColumn.unwrap().element, unreadRecord).flatMap(
    ({ kind, columns, compact }) => {
      try {
        return (compact ? readCompactPack : recordsOf)(columns).flatMap((record) => {
          const change = { kind, id: String(record.id), record };
          // Only what storing it needs: a newer server may send values that this version would not accept from a form.
          if (record.id !== undefined && Number.isInteger(record.revision)) return change;
          unread.push(unreadRecord(change));
          return [];
        });
      } catch {
        unread.push(unreadRecord({ kind }));
        return [];
      }
    },
  );
  return {
    ...frame,
    changes: [...readable(answer.changes, goneSchema, unreadRecord), ...present],
    applied: readable(answer.applied, applied.element, () => ({ part: 'receipt' })),
    refused: readable(answer.refused, refusalSchema, () => ({ part: 'receipt' })),
    quietDevices: readable(answer.quietDevices, quietDevices.element, () => ({ part: 'device' })),
    // They are only a count, and the next pull brings it again.
    unfiledMessages: unfiledMessages.catch([]).parse(answer.unfiledMessages),
    unread,
  };
}
