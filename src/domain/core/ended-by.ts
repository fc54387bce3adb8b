import { z } from 'zod';
import { recordId } from './fields';
import { changedFields } from './merge-edit';

const values = z.record(z.string(), z.unknown());

/** Lets a record's end follow the death, discharge or resolution that set it, when that is corrected or deleted. */
export const endedBy = z
  .object({ id: recordId.describe('A stay or a case'), was: values, became: values })
  .nullish()
  .describe('What ended it, and what that changed');

interface Endable {
  endedBy?: z.infer<typeof endedBy>;
}

export function endedWith<Row extends Endable>(record: Row, id: string, became: Partial<Row>): Row {
  const was = Object.fromEntries(Object.keys(became).map((field) => [field, Reflect.get(record, field)]));
  return { ...record, ...became, endedBy: { id, was, became } };
}

/** The records that `id` ended, as they were before. One whose end a person has changed since is theirs, and is left out. */
export function beforeEnding<Row extends Endable>(records: readonly Row[], id: string): Row[] {
  return records.flatMap((record) =>
    record.endedBy?.id === id && changedFields(record, record.endedBy.became).length === 0
      ? { ...record, ...record.endedBy.was, endedBy: null }
      : [],
  );
}
