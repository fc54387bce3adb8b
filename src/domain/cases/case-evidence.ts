import { daysBetween, yearsBetween } from '../core/calendar';
import { CULTURE_DAYS, type Evidence } from '../criteria/evidence';
import { otherFindings, type Finding } from '../criteria/findings';
import { isolatesIn, type LabFields } from '../labs/lab';
import { textOf } from '../organization/pick-lists';
import type { Reference } from '../organization/reference';
import { hadCatheterOn } from '../people/flags';
import type { PersonFields } from '../people/person';
import type { CaseFields, Signs } from './case';

export type CaseSigns = Signs & Pick<CaseFields, 'siteId' | 'infectionType' | 'onsetDate'>;

/** The nurse's choice of type says whether there was a catheter. Without one, the person's flags do. */
const catheterByType = new Map([
  ['With catheter', true],
  ['Without catheter', false],
]);

/** Every finding that a case's ticks stand for. Where a site offers `mentalChange` itself, it reads "New delirium". */
export function tickedIn({ symptomIds, findings }: Signs, site: string, symptoms: Reference['symptoms']): Finding[] {
  return [
    ...symptoms.flatMap(({ id, finding }) => (finding && symptomIds.includes(id) ? finding : [])),
    ...findings.map((each) => (each === 'mentalChange' && otherFindings[site]?.mentalChange ? 'delirium' : each)),
  ];
}

/** One reading of a case for commands, and for the form that explains the criteria as the nurse ticks. */
export function evidenceOf(
  infection: CaseSigns,
  person: Pick<PersonFields, 'flags' | 'dateOfBirth'> | null | undefined,
  labs: readonly LabFields[],
  { sites, symptoms }: Pick<Reference, 'sites' | 'symptoms'>,
): Evidence {
  const { siteId, infectionType, onsetDate } = infection;
  const isolates = isolatesIn(
    labs.filter((lab) => Math.abs(daysBetween(onsetDate, lab.collectionDate)) <= CULTURE_DAYS),
  );
  return {
    site: textOf(sites, siteId),
    infectionType,
    ticked: tickedIn(infection, textOf(sites, siteId), symptoms),
    measured: infection,
    catheter: catheterByType.get(infectionType ?? '') ?? hadCatheterOn(person?.flags ?? [], onsetDate),
    age: person?.dateOfBirth ? yearsBetween(person.dateOfBirth, onsetDate) : null,
    isolates,
    hasDistantResult: isolatesIn(labs).length > isolates.length,
  };
}
