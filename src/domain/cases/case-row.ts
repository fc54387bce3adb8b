import { z } from 'zod';
import { caseRecord, caseSchema, childrenOf, isOpen, type Case } from '../case-record/case';
import { outbreakLinks } from '../case-record/hooks';
import { Whereabouts } from '../census/whereabouts';
import type { QueryContext } from '../core/query';
import { stampsSchema } from '../core/record';
import { byId, found, type Reader } from '../core/store';
import { labRecord, storedLabSchema } from '../labs/lab';
import { textOf, type InfectionSite, type Symptom } from '../lists/pick-lists';
import { readLists } from '../lists/storage';
import { noteRecord, noteRows, noteRowSchema } from '../notes/note';
import { personRecord, type Person } from '../people/person';
import { personRow, personRowSchema } from '../people/person-row';
import { caseRights } from '../people/rights';
import { readReference, type Reference } from '../reference/reference';
import { treatmentRecord } from '../treatments/treatment';
import { TREATMENT_ROW_LISTS, treatmentRowMaker, treatmentRowSchema } from '../treatments/treatment-row';
import { episodeOf, EPISODES } from './episode';
import { caseInputLabels } from './input-labels';
import { precautionRecord, precautionRow, precautionRowSchema } from './precaution';

export const symptomRowSchema = z.object({
  id: z.int(),
  displayText: z.string(),
  classType: z.string().describe('The infection site that it belongs to'),
  colorCode: z.int(),
  criteria: z.boolean().describe('It counts toward a definition'),
  deleted: z.boolean(),
});

export function symptomRow(symptom: Symptom, sites: readonly InfectionSite[]): z.infer<typeof symptomRowSchema> {
  const { id, displayText, colorCode, finding, archived } = symptom;
  return {
    id,
    displayText,
    classType: textOf(sites, symptom.siteId),
    colorCode,
    criteria: finding !== null,
    deleted: archived,
  };
}

export const caseRowSchema = caseSchema.extend(stampsSchema.shape).extend({
  person: personRowSchema.nullable().describe('Null once they have moved to a facility that the caller cannot see'),
  infectionSite: z.string(),
  episode: z.enum(EPISODES).nullable().describe('For C. difficile'),
  symptoms: z.array(symptomRowSchema),
  precautions: z.array(precautionRowSchema),
  labRecords: z.array(storedLabSchema),
  prescriptions: z.array(treatmentRowSchema),
  notes: z.array(noteRowSchema),
  outbreakIds: z.array(z.string()),
  facility: z.string(),
  location: z.string().nullable().describe('At onset'),
  resolved: z.boolean(),
  status: z.boolean().describe('The same as `confirmed`'),
});

export type CaseRow = z.infer<typeof caseRowSchema>;

export interface CaseOfPerson {
  infection: Case;
  person: Person | undefined;
}

/** A flag goes once its other case has been resolved, deleted or merged. */
async function standingDuplicate({ duplicateOf, ...infection }: Case, store: Reader): Promise<string | null> {
  const other = duplicateOf && infection.openSince ? await store.get(caseRecord, duplicateOf) : undefined;
  if (other?.mergedInto && other.mergedInto !== infection.id)
    return standingDuplicate({ ...infection, duplicateOf: other.mergedInto }, store);
  return other && isOpen(other) && other.siteId === infection.siteId ? other.id : null;
}

export async function caseRows(
  cases: readonly CaseOfPerson[],
  reference: Reference,
  { store, catalogue, now, progress }: QueryContext,
): Promise<CaseRow[]> {
  const [places, symptoms, ids] = [
    reference.places,
    byId(reference.symptoms),
    cases.map(({ infection }) => infection.id),
  ];
  const precautionsOf = await childrenOf(store, precautionRecord, ids);
  progress?.(0.3);
  const labsOf = await childrenOf(store, labRecord, ids);
  progress?.(0.4);
  const treatmentsOf = await childrenOf(store, treatmentRecord, ids);
  progress?.(0.5);
  const notesOf = await childrenOf(store, noteRecord, ids);
  const outbreaksOf = await outbreakLinks(catalogue).ofCases(store, ids);
  const treated = ids.flatMap(treatmentsOf).map(({ personId }) => personId);
  const whereabouts = await Whereabouts.read(store, treated);
  const lists = await readLists(store, 'infectionTypes', ...TREATMENT_ROW_LISTS);
  const treatmentRow = treatmentRowMaker(lists, places, whereabouts, now);
  const rows: CaseRow[] = [];
  for (const { infection, person } of cases) {
    const { id } = infection;
    rows.push({
      ...infection,
      duplicateOf: infection.duplicateOf && (await standingDuplicate(infection, store)),
      person: person ? personRow(person, places) : null,
      infectionSite: textOf(reference.sites, infection.siteId),
      episode: await episodeOf(infection, lists.infectionTypes, store),
      symptoms: infection.symptomIds
        .toSorted((a, b) => a - b)
        .flatMap((each) => symptoms.get(each) ?? [])
        .map((symptom) => symptomRow(symptom, reference.sites)),
      precautions: precautionsOf(id).map((precaution) => precautionRow(precaution, reference.precautionTypes, now)),
      labRecords: labsOf(id),
      prescriptions: treatmentsOf(id).map((treatment) => treatmentRow(treatment, labsOf(id))),
      notes: noteRows(notesOf(id), id),
      outbreakIds: outbreaksOf(id),
      facility: places.facilityName(infection.facilityId) || 'Another facility',
      location: places.location(infection),
      resolved: infection.outcome !== null,
      status: infection.confirmed,
    });
  }
  return rows;
}

/** The id of a case that has been merged gives the one that was kept. */
export async function readCaseRow({ id }: { id: string }, context: QueryContext): Promise<CaseRow> {
  const infection = found(await context.store.get(caseRecord, id));
  if (infection.mergedInto) return readCaseRow({ id: infection.mergedInto }, context);
  const person = await context.store.get(personRecord, infection.personId);
  const [row] = await caseRows([{ infection, person }], await readReference(context.store), context);
  return found(row);
}

/** What the commands on one case share. */
export const onCase = {
  right: caseRights.modify,
  labels: caseInputLabels(),
  output: caseRowSchema,
  reply: readCaseRow,
} as const;
