import { z } from 'zod';
import { caseRowSchema, type CaseRow } from '../../domain/cases/case-row';
import { groupBy } from '../../domain/core/group-by';
import type { QueryContext } from '../../domain/core/query';
import { compareText } from '../../domain/core/store';
import { immunizationRecord, immunizationRowSchema } from '../../domain/immunizations/immunization';
import { readEntries } from '../../domain/lists/storage';
import { readGroups } from '../../domain/people/about-person';
import { fullName, personTypeLabels } from '../../domain/people/person';
import { providerRecord } from '../../domain/people/providers';
import { fold } from '../../domain/text/matching';
import { treatmentRowSchema } from '../../domain/treatments/treatment-row';
import { personServer, servedPersonSchema } from './served-person';

const subType = z.string().nullable().describe('The same as `infectionType`');
const medicines = z.array(treatmentRowSchema.pick({ medication: true, dosage: true, frequency: true }));

/** A case as API clients read it: what the screens use, and the same facts under their other names. */
export const servedCaseSchema = caseRowSchema.extend({
  person: servedPersonSchema.nullable().describe('Null once they have moved to a facility that the caller cannot see'),
  symptomType: z.string().describe('The same as `infectionSite`'),
  subtypeString: subType,
  infectionSiteSubType: subType,
  individualType: z.enum(personTypeLabels),
  organismId: z.int().nullable().describe('Of the primary organism, if it is in the pick list'),
  physicianId: z.string().nullable().describe("Of the one staff provider whom the case's latest treatment names"),
  medications: medicines,
  medicineDetails: medicines,
  treatmentDetails: z.array(
    treatmentRowSchema
      .pick({ id: true, startDate: true, endDate: true })
      .extend({ treatment: z.string().describe('A medication, or Other'), customTreatment: z.string().nullable() }),
  ),
  immunizationDetails: z.array(immunizationRowSchema.omit({ person: true })).describe("The person's, newest first"),
});

export async function servedCases(
  rows: readonly CaseRow[],
  context: QueryContext,
): Promise<z.infer<typeof servedCaseSchema>[]> {
  const { store } = context;
  const personIds = [...new Set(rows.map(({ personId }) => personId))];
  const immunizationsOf = await readGroups(store, immunizationRecord, 'personId', personIds);
  const servePerson = await personServer(personIds, context);
  const organisms = new Map((await readEntries(store, 'organisms')).map(({ id, displayText }) => [displayText, id]));
  const providers = groupBy(await store.all(providerRecord), (provider) => fold(fullName(provider)));

  return rows.map((row) => {
    const { person, personId, infectionType, prescriptions } = row;
    const latest = prescriptions.toSorted((a, b) => compareText(a.startDate, b.startDate)).at(-1);
    const [physician, namesake] = providers.get(fold(latest?.provider ?? '')) ?? [];
    const medications = prescriptions.map(({ medication, dosage, frequency }) => ({ medication, dosage, frequency }));
    return {
      ...row,
      person: person && servePerson(person),
      symptomType: row.infectionSite,
      subtypeString: infectionType,
      infectionSiteSubType: infectionType,
      individualType: personTypeLabels[row.personType],
      organismId: organisms.get(row.primaryOrganism ?? '') ?? null,
      physicianId: physician && !namesake ? physician.id : null,
      medications,
      medicineDetails: medications,
      treatmentDetails: prescriptions.map(({ id, medicationId, medication, customMedication, startDate, endDate }) => ({
        id,
        treatment: medicationId === null ? 'Other' : medication,
        customTreatment: customMedication,
        startDate,
        endDate,
      })),
      immunizationDetails: immunizationsOf(personId).toSorted((a, b) => compareText(b.date, a.date)),
    };
  });
}
