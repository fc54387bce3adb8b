import type { Reader } from '../../core/store';
import { readReference } from '../../reference/reference';
import type { RowChanges } from '../import-calls';
import type { ImportKind, ValueWords } from '../kind';
import type { ShownRow } from '../report';
import type { ChangedRow } from './effects';

/** Whom or what the row is about, in the file's own words. */
function subjectOf({ calledBy = ['patientId'] }: ImportKind, row: ShownRow): string {
  const name = [row.firstName, row.lastName].filter(Boolean).join(' ');
  return name || String(calledBy.flatMap((field) => row[field] ?? [])[0] ?? '');
}

/** Puts names in place of ids. A blank is an empty text. */
export type Describe = (row: ChangedRow) => RowChanges;

export async function readDescriber(kind: ImportKind, store: Reader): Promise<Describe> {
  const { changes } = kind;
  const reference = await readReference(store);
  const { places } = reference;
  const names: Record<string, string> = { facilityId: 'facility', ...changes?.names };
  const words: ValueWords = {
    unitId: (id: number) => places.unitName(id),
    unitIds: (ids: number[]) => ids.map((id) => places.unitName(id)),
    bedId: (id: number) => places.bed(id)?.label,
    facilityId: (id: number) => places.facilityName(id),
    facilities: (ids: number[]) => ids.map((id) => places.facilityName(id)),
    ...(await changes?.values?.(reference, store)),
  };
  function inWords(field: string, value: unknown, row: ShownRow): string {
    if (value === null || value === undefined) return '';
    return [words[field] ? words[field](value as never, row) : value].flat().join('; ');
  }
  return ({ line, shown, fields }) => ({
    line,
    subject: subjectOf(kind, shown),
    fields: fields.map(({ field, before, after }) => ({
      field: names[field] ?? field,
      before: inWords(field, before, shown),
      after: inWords(field, after, shown),
    })),
  });
}

export async function describeChanges(kind: ImportKind, rows: ChangedRow[], store: Reader): Promise<RowChanges[]> {
  return rows.length === 0 ? [] : rows.map(await readDescriber(kind, store));
}
