import { byId, type Reader } from '../core/store';
import { describeOutcome, type Observation } from '../hand-hygiene/observation';
import type { LabFields } from '../labs/lab';
import { textOf } from '../lists/pick-lists';
import { readEntries } from '../lists/storage';
import { outbreakRecord } from '../outbreaks/outbreak';
import { Places } from '../places/places';
import { readReference } from '../reference/reference';
import { formatInstant } from '../time/calendar';
import type { Difference } from './corrections/review';
import type { ChangedRow } from './effects';
import type { RowChanges } from './import-calls';
import type { ShownRow } from './report';

/** Whom or what the row is about, in the file's own words. */
export function subjectOf({
  firstName,
  lastName,
  patientId,
  caseNumber,
  infectionSite,
  observerName,
}: ShownRow): string {
  const name = [firstName, lastName].filter(Boolean).join(' ');
  return name || String(patientId ?? caseNumber ?? infectionSite ?? observerName ?? '');
}

/** What a file calls the fields that a record stores under another name. */
export const NAMES_IN_FILE: Record<string, string | undefined> = {
  siteId: 'infectionSite',
  symptomIds: 'symptoms',
  medicationId: 'medication',
  customMedication: 'medication',
  workerTypeId: 'workerType',
  momentId: 'moment',
  otherMomentIds: 'otherMoments',
  outbreakId: 'outbreak',
  facilityId: 'facility',
};

/** Puts names in place of ids. A blank is an empty text. An instant is shown by the clock of the row's facility. */
export type Describe = (fields: readonly Difference[]) => RowChanges['fields'];

export async function readDescriber(store: Reader): Promise<(row: ShownRow) => Describe> {
  const [reference, drugs] = [await readReference(store), await readEntries(store, 'medications')];
  const [places, outbreaks] = [new Places(reference), byId(await store.all(outbreakRecord))];
  const words: Record<string, ((value: never, row: ShownRow) => unknown) | undefined> = {
    unitId: (id: number) => places.unitName(id),
    unitIds: (ids: number[]) => ids.map((id) => places.unitName(id)),
    bedId: (id: number) => places.bed(id)?.label,
    facilityId: (id: number) => places.facilityName(id),
    facilities: (ids: number[]) => ids.map((id) => places.facilityName(id)),
    outbreakId: (id: string) => outbreaks.get(id)?.caseNumber ?? 'One with no number',
    siteId: (id: number) => textOf(reference.sites, id),
    symptomIds: (ids: number[]) => ids.map((id) => textOf(reference.symptoms, id)),
    medicationId: (id: number) => textOf(drugs, id),
    workerTypeId: (id: number) => textOf(reference.workerTypes, id),
    momentId: (id: number) => textOf(reference.moments, id),
    otherMomentIds: (ids: number[]) => ids.map((id) => textOf(reference.moments, id)),
    customTypes: (types: Observation['customTypes']) => types.flatMap(({ type, checked }) => (checked ? type : [])),
    outcome: (outcome: string | Observation['outcome']) =>
      typeof outcome === 'string' ? outcome : describeOutcome(outcome),
    collectionDate: (when: string | number, { facId }) =>
      typeof when === 'string' ? when : formatInstant(when, places.timeZone(Number(facId)), 'D MMM YYYY'),
    susceptibilities: (tested: LabFields['susceptibilities']) =>
      tested.map(({ medicationId, result }) => `${textOf(drugs, medicationId)} ${result}`),
  };
  function inWords(field: string, value: unknown, row: ShownRow): string {
    if (value === null || value === undefined) return '';
    return [words[field] ? words[field](value as never, row) : value].flat().join('; ');
  }
  return (row) => (fields) =>
    fields.map(({ field, before, after }) => ({
      field: NAMES_IN_FILE[field] ?? field,
      before: inWords(field, before, row),
      after: inWords(field, after, row),
    }));
}

export async function describeChanges(rows: readonly ChangedRow[], store: Reader): Promise<RowChanges[]> {
  if (rows.length === 0) return [];
  const describer = await readDescriber(store);
  return rows.map(({ line, shown, fields }) => ({ line, subject: subjectOf(shown), fields: describer(shown)(fields) }));
}
