import { z } from 'zod';
import { calendarDate, recordId } from '../core/fields';
import { Hook } from '../core/hook';
import { defineQuery, type QueryContext } from '../core/query';
import { found, type Reader } from '../core/store';
import { caseRights } from '../people/rights';
import { readReference, type Reference } from '../reference/reference';
import type { WordsContext } from '../reference/words-context';
import { dateIn, formatDate } from '../time/calendar';
import type { Ending, RecordsToEnd } from './end-open-records';
import { stayRecord } from './stay';

const items = z.array(
  z.object({
    id: recordId,
    title: z.string(),
    detail: z.string(),
    begun: z.boolean().describe('False if it was to begin after that date, so that ending it calls it off'),
  }),
);

const openRecordsSchema = z.object({ cases: items, treatments: items, precautions: items, pendingLabs: items });

export type OpenRecords = z.infer<typeof openRecordsSchema>;

export interface OpenRecord {
  id: string;
  title: string;
  first: string;
  last: string | null;
}

export interface Outstanding {
  list: keyof OpenRecords;
  openOn(personId: string, date: string, reference: Reference, context: QueryContext): Promise<OpenRecord[]>;
  /** Those that a stay ended, if correcting its date can leave others open. */
  endedBy?(stay: Ending, store: Reader): Promise<{ id: string }[]>;
  /** For the words of an entry that ends some: its field, and the name of each record that it could end. */
  chosenIn?: {
    path: keyof RecordsToEnd;
    label: string;
    names(personId: string, context: WordsContext): Promise<{ id: string; displayText: string }[]>;
  };
}

export const outstanding = new Hook<Outstanding>('views');

export const openRecords = defineQuery({
  name: 'census.openRecords',
  summary: 'What a death or discharge on this date would leave open',
  right: caseRights.read,
  route: { method: 'GET', path: '/api/clients/:id/open-records' },
  input: z.object({
    id: recordId,
    date: calendarDate.optional().describe('By default, today'),
    stayId: recordId.optional().describe('One that is being corrected to this date: only what that adds is listed'),
  }),
  output: openRecordsSchema,
  async run({ id, date, stayId }, context) {
    const { store, catalogue } = context;
    const [day, reference] = [date ?? dateIn(context.now, context.timeZone), await readReference(store)];
    const stay = stayId ? found(await store.get(stayRecord, stayId)) : undefined;
    const show = (each: string): string => formatDate(each, reference.settings.dateFormat);
    const answer: OpenRecords = { cases: [], treatments: [], precautions: [], pendingLabs: [] };
    for (const kind of catalogue.addedTo(outstanding)) {
      if (stay && !kind.endedBy) continue;
      // The stay has dealt with these: it ended them, so they follow its date, or it left them open.
      const settled = stay
        ? [
            ...((await kind.endedBy?.(stay, store)) ?? []),
            ...(await kind.openOn(stay.personId, stay.date, reference, context)),
          ]
        : [];
      answer[kind.list] = (await kind.openOn(id, day, reference, context))
        .filter((each) => !settled.some((other) => other.id === each.id))
        .map(({ first, last, ...named }) => ({
          ...named,
          detail: last ? `${show(first)} to ${show(last)}` : `From ${show(first)}`,
          begun: first <= day,
        }));
    }
    return answer;
  },
});
