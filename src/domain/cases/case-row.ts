import { z } from 'zod';
import type { QueryContext } from '../core/query';
import { stampsSchema } from '../core/record';
import { found } from '../core/store';
import { textOf, type InfectionSite, type Symptom } from '../organization/pick-lists';
import { Places } from '../organization/places';
import { readReference, type Reference } from '../organization/reference';
import { personRecord, type Person } from '../people/person';
import { personRow, personRowSchema } from '../people/person-row';
import { caseRecord, caseSchema, type Case } from './case';
import { precautionRecord, precautionRow, precautionRowSchema } from './precaution';

export const caseWireNames = { caseId: 'symptomDetailId' };

export const symptomRowSchema = z.object({
  id: z.int(),
  displayText: z.string(),
  classType: z.string().describe('The infection site that it belongs to'),
  colorCode: z.int(),
  criteria: z.boolean(),
  deleted: z.boolean(),
});

export function symptomRow(symptom: Symptom, sites: readonly InfectionSite[]): z.infer<typeof symptomRowSchema> {
  const { id, displayText, colorCode, criteria, archived } = symptom;
  return { id, displayText, classType: textOf(sites, symptom.siteId), colorCode, criteria, deleted: archived };
}

export const caseRowSchema = caseSchema.extend(stampsSchema.shape).extend({
  person: personRowSchema.nullable().describe('Null once they have moved to a facility that the caller cannot see'),
  infectionSite: z.string(),
  symptoms: z.array(symptomRowSchema),
  precautions: z.array(precautionRowSchema),
  facility: z.string(),
  location: z.string().nullable().describe('At onset'),
  resolved: z.boolean(),
});

export type CaseRow = z.infer<typeof caseRowSchema>;

export async function caseRows(
  cases: readonly { infection: Case; person: Person | undefined }[],
  reference: Reference,
  { store, now }: QueryContext,
): Promise<CaseRow[]> {
  const places = new Places(reference);
  return Promise.all(
    cases.map(async ({ infection, person }) => ({
      ...infection,
      person: person ? personRow(person, places) : null,
      infectionSite: textOf(reference.sites, infection.siteId),
      symptoms: reference.symptoms
        .filter((symptom) => infection.symptomIds.includes(symptom.id))
        .map((symptom) => symptomRow(symptom, reference.sites)),
      precautions: (await store.find(precautionRecord, 'caseId', infection.id)).map((precaution) =>
        precautionRow(precaution, reference.precautionTypes, now),
      ),
      facility: places.facilityName(infection.facilityId) || 'Another facility',
      location: places.location(infection),
      resolved: infection.outcome !== null,
    })),
  );
}

export async function readCaseRow({ id }: { id: string }, context: QueryContext): Promise<CaseRow> {
  const infection = found(await context.store.get(caseRecord, id));
  const person = await context.store.get(personRecord, infection.personId);
  const [row] = await caseRows([{ infection, person }], await readReference(context.store), context);
  return found(row);
}
