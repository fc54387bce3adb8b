import { tooLongAgo } from '../time/calendar';
import { exceptKeptDates } from '../time/given-dates';
import { countErrors, type ColonyCount } from './colony-count';
import { wasPerformed, type LabFields, type LabResults } from './lab';

const labels = {
  collectionDate: 'Collection date',
  cultureDate: 'Culture date',
  result: 'Result',
  procedure: 'Procedure',
  organism: 'Organism',
  source: 'Source',
  reason: 'Reason',
  labId: 'Lab ID',
} as const;

type Asked = keyof typeof labels;

/** Which fields a result needs. The form stars them, and the command refuses without them. */
export function requiredFor(result: string | null, results: LabResults): Record<Asked, boolean> {
  const performed = wasPerformed(result, results);
  return {
    collectionDate: true,
    result: true,
    cultureDate: !results.is(result, 'pending'),
    procedure: !results.is(result, 'refused'),
    organism: performed && !results.is(result, 'negative', 'assumed-negative', 'preliminary-negative', 'pending'),
    source: performed,
    reason: performed,
    labId: performed,
  };
}

/** By field. It takes a form's values too, so that the form can mark everything at once. `from` is what an edit began with. */
export function labErrors(
  lab: Record<Asked, string | null> &
    Partial<Pick<LabFields, 'susceptibilities'> & ColonyCount> & { from?: Partial<Record<Asked, string | null>> },
  today: string,
  results: LabResults,
): Record<string, string | false | null> {
  const { collectionDate, cultureDate, susceptibilities = [] } = lab;
  const missing = Object.entries(requiredFor(lab.result, results)).flatMap(([field, required]) =>
    required && !lab[field as Asked] ? [[field, `${labels[field as Asked]} is required`] as const] : [],
  );
  const errors = {
    collectionDate:
      collectionDate &&
      ((collectionDate > today && 'Collection date cannot be in the future') || tooLongAgo(collectionDate, today)),
    cultureDate:
      cultureDate &&
      ((cultureDate < (collectionDate ?? '') && 'Culture date cannot be before the collection date') ||
        (cultureDate > today && 'Culture date cannot be in the future')),
    susceptibilities:
      new Set(susceptibilities.map((each) => each.medicationId)).size < susceptibilities.length &&
      'Give each medication one result',
    ...countErrors(lab),
    ...Object.fromEntries(missing),
  };
  return exceptKeptDates<Record<Asked, string | null>>(errors, ['collectionDate', 'cultureDate'], lab, lab.from);
}
