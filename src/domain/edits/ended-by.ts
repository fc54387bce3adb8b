import { z } from 'zod';
import { calendarDate, recordId } from '../core/fields';
import { changedFields } from './merge-edit';

const values = z.record(z.string(), z.unknown());

/** Lets a record's end follow the death, discharge or resolution that set it, when that is corrected or deleted. */
export const endedBy = z
  .object({
    id: recordId.describe('A stay or a case'),
    was: values,
    became: values,
    date: calendarDate.optional().describe('Its date, where the end is an instant'),
  })
  .nullish()
  .describe('What ended it, and what that changed');

export interface Endable {
  endedBy?: z.infer<typeof endedBy>;
}

export function endedWith<Row extends Endable>(record: Row, id: string, became: Partial<Row>, date?: string): Row {
  const was = Object.fromEntries(Object.keys(became).map((field) => [field, Reflect.get(record, field)]));
  return { ...record, ...became, endedBy: { id, was, became, ...(date && { date }) } };
}

/** Not if a person has changed its end since, which makes that end theirs. */
export function isStillEnded(record: Endable): boolean {
  return Boolean(record.endedBy && changedFields(record, record.endedBy.became).length === 0);
}

/** The records that `id` still ends, as they were before. */
export function beforeEnding<Row extends Endable>(records: readonly Row[], id: string): Row[] {
  return records.flatMap((record) =>
    record.endedBy?.id === id && isStillEnded(record) ? { ...record, ...record.endedBy.was, endedBy: null } : [],
  );
}
