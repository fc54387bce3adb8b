import { importKind as residents } from '../../../domain/census/import-residents';
import { invalid } from '../../../domain/core/problem';
import type { Reader } from '../../../domain/core/store';
import type { Ledger, Saved } from '../../../domain/imports/corrections/ledger';
import type { Draft } from '../../../domain/imports/kind';
import type { ResidentValues } from '../../../domain/people-in-files/columns';
import { readReference } from '../../../domain/reference/reference';

type PatientDraft = Pick<Draft, 'notes'> & { save(ledger: Ledger): Promise<Saved> };

const FIELDS = new Set(['externalId', 'patientId', 'firstName', 'lastName']);

/** Patients are saved as the rows of a roster are. The function that it gives throws where one cannot be. */
export async function residentDrafter(
  store: Reader,
  facilityId: number,
): Promise<(values: ResidentValues) => PatientDraft> {
  const reference = await readReference(store);
  const context = { reference, fields: FIELDS, facilityId, placesKnown: true, createPeople: true };
  const drafter = await residents.start(context, store, []);
  let line = 0;
  return (values) => {
    const draft = drafter.draft({ line: ++line, values, problems: [] });
    const errors = draft.problems.map(({ field = '', message }) => [field, message] as const);
    if (errors.length > 0) throw invalid(Object.fromEntries(errors));
    return draft;
  };
}
