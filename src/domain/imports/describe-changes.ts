import { byId, type Reader } from '../core/store';
import type { LabFields } from '../labs/lab';
import { readEntries } from '../organization/lists/storage';
import { textOf } from '../organization/pick-lists';
import { readPlaces } from '../organization/reference';
import { outbreakRecord } from '../outbreaks/outbreak';
import type { ChangedRow } from './effects';
import type { RowChanges } from './import-calls';
import type { ShownRow } from './report';

/** Whom or what the row is about, in the file's own words. */
function subjectOf({ firstName, lastName, patientId, caseNumber, infectionSite }: ShownRow): string {
  return [firstName, lastName].filter(Boolean).join(' ') || String(patientId ?? caseNumber ?? infectionSite ?? '');
}

/** Puts names in place of ids. A blank is an empty text. */
export async function describeChanges(rows: readonly ChangedRow[], store: Reader): Promise<RowChanges[]> {
  if (rows.length === 0) return [];
  const [places, drugs] = [await readPlaces(store), await readEntries(store, 'medications')];
  const outbreaks = byId(await store.all(outbreakRecord));
  const words: Record<string, ((value: never) => unknown) | undefined> = {
    unitId: (id: number) => places.unitName(id),
    unitIds: (ids: number[]) => ids.map((id) => places.unitName(id)),
    bedId: (id: number) => places.bed(id)?.label,
    facilities: (ids: number[]) => ids.map((id) => places.facilityName(id)),
    outbreak: (id: string) => outbreaks.get(id)?.caseNumber,
    susceptibilities: (tested: LabFields['susceptibilities']) =>
      tested.map(({ medicationId, result }) => `${textOf(drugs, medicationId)} ${result}`),
  };
  function inWords(field: string, value: unknown): string {
    if (value === null || value === undefined) return '';
    return [words[field] ? words[field](value as never) : value].flat().join('; ');
  }
  return rows.map(({ line, shown, fields }) => ({
    line,
    subject: subjectOf(shown),
    fields: fields.map(({ field, before, after }) => ({
      field,
      before: inWords(field, before),
      after: inWords(field, after),
    })),
  }));
}
