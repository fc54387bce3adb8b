import { compareNaturally } from '../../domain/core/matching';
import { findingWords, tickedFinding } from '../../domain/criteria/findings';
import { codeWords } from '../../domain/organization/codes/codes';
import { rulesOf, type ListName } from '../../domain/organization/lists/catalogue';
import type { AnyEntry, Detail } from '../../domain/organization/lists/entry';
import type { Field } from './field';

interface ListWords {
  group: string;
  title: string;
  /** One entry, as in "Add a symptom". */
  one: string;
  about?: string;
}

export const listWords: Record<ListName, ListWords> = {
  sites: { group: 'Cases', title: 'Infection sites', one: 'an infection site' },
  infectionTypes: { group: 'Cases', title: 'Infection types', one: 'an infection type' },
  symptoms: { group: 'Cases', title: 'Symptoms', one: 'a symptom' },
  customSymptoms: {
    group: 'Cases',
    title: 'Custom symptoms',
    one: 'a custom symptom',
    about: 'Extra symptoms that a nurse can tick. They count toward no definition.',
  },
  caseOrigins: { group: 'Cases', title: 'Origins of a case', one: 'an origin' },
  precautionTypes: { group: 'Cases', title: 'Precautions', one: 'a precaution' },
  organisms: { group: 'Labs', title: 'Organisms', one: 'an organism' },
  labProcedures: { group: 'Labs', title: 'Lab procedures', one: 'a lab procedure' },
  labSources: { group: 'Labs', title: 'Lab sources', one: 'a lab source' },
  labResults: { group: 'Labs', title: 'Lab results', one: 'a lab result' },
  medications: { group: 'Treatments', title: 'Medications', one: 'a medication' },
  dosages: { group: 'Treatments', title: 'Dosages', one: 'a dosage' },
  frequencies: { group: 'Treatments', title: 'Frequencies', one: 'a frequency' },
  routes: { group: 'Treatments', title: 'Routes', one: 'a route' },
  immunizationTypes: { group: 'Immunizations', title: 'Immunization types', one: 'an immunization type' },
  vaccines: { group: 'Immunizations', title: 'Vaccines', one: 'a vaccine' },
  immunizationLocations: { group: 'Immunizations', title: 'Injection sites', one: 'an injection site' },
  declinedReasons: { group: 'Immunizations', title: 'Reasons for declining', one: 'a reason' },
  employeeTypes: { group: 'Staff', title: 'Employee types', one: 'an employee type' },
  workerTypes: {
    group: 'Audits',
    title: 'Worker types',
    one: 'a worker type',
    about: 'An observer sees them in this order.',
  },
  moments: {
    group: 'Audits',
    title: 'Hand hygiene moments',
    one: 'a moment',
    about: 'An observer sees them in this order.',
  },
  customTypes: {
    group: 'Audits',
    title: 'Custom types',
    one: 'a custom type',
    about: 'Extra things that an observation can note, such as “Gloves worn”.',
  },
  ppeForms: {
    group: 'Audits',
    title: 'PPE forms',
    one: 'a PPE form',
    about: 'Give each form its steps under “PPE steps”.',
  },
  ppeSteps: { group: 'Audits', title: 'PPE steps', one: 'a step', about: 'In the order that they should be done.' },
  auditTypes: { group: 'Audits', title: 'PPE audit types', one: 'an audit type' },
};

const severities = ['Mild', 'Moderate', 'Serious', 'Alarming'].map((label, value) => ({ value, label }));

/** With the value that a new entry starts from. */
type EntryField = Field & { blank: unknown };

const detailFields: Partial<Record<Detail, EntryField>> = {
  requireSymptoms: { kind: 'switch', label: 'A case needs symptoms', blank: false },
  colorCode: {
    kind: 'choice',
    label: 'Severity',
    help: 'It sets the colour of its tag',
    options: severities,
    blank: 1,
  },
  finding: {
    kind: 'choice',
    label: 'Counts as',
    help: 'In the surveillance criteria. Leave it empty for a symptom that does not count',
    options: tickedFinding.options.map((value) => ({ value, label: findingWords[value] })),
    optional: true,
    blank: null,
  },
  classification: { kind: 'text', label: 'Class', required: true, blank: '' },
  handHygiene: { kind: 'switch', label: 'Timed as a rub or a wash', blank: false },
};

function countsAsField(list: ListName): EntryField | undefined {
  const options = Object.entries(codeWords(list)).map(([value, label]) => ({ value, label }));
  if (options.length === 0) return undefined;
  return {
    kind: 'choice',
    label: 'Counts as',
    help: 'Rules and reports go by this, not by the name. Leave it empty if it is none of these',
    options: options.toSorted((a, b) => compareNaturally(a.label, b.label)),
    optional: true,
    blank: null,
  };
}

/** Where a list is edited. `of` is the site or form that the entries belong to. */
export const listPath = (list: ListName, of?: number): string => `/setup/lists?list=${list}${of ? `&of=${of}` : ''}`;

function subTypesField(siteId: number | undefined): EntryField {
  const field = { kind: 'entries', label: 'Infection types', blank: [] } as const;
  return siteId
    ? { ...field, to: listPath('infectionTypes', siteId) }
    : { ...field, help: 'Save the site, then add them in the list “Infection types”' };
}

/** What can be edited besides the name. A built-in entry keeps its meaning. */
export function fieldsOf(list: ListName, entry: Partial<AnyEntry>): { name: Detail | 'countsAs'; field: EntryField }[] {
  const fields = {
    ...detailFields,
    subTypes: subTypesField(entry.id),
    countsAs: entry.code === undefined && countsAsField(list),
  };
  return [...(rulesOf(list).details ?? []), 'countsAs' as const].flatMap((name) => {
    const field = fields[name];
    return field ? [{ name, field }] : [];
  });
}
