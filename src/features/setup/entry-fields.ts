import { codeWords } from '../../domain/lists/codes';
import type { ListName, PickList } from '../../domain/lists/define-list';
import type { AnyEntry, Detail } from '../../domain/lists/entry';
import { findingWords, tickedFinding } from '../../domain/lists/findings';
import { compareNaturally } from '../../domain/text/matching';
import type { Field } from './field';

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

function countsAsField(list: PickList): EntryField | undefined {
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
export function fieldsOf(list: PickList, entry: Partial<AnyEntry>): { name: Detail | 'countsAs'; field: EntryField }[] {
  const fields = {
    ...detailFields,
    subTypes: subTypesField(entry.id),
    countsAs: entry.code === undefined && countsAsField(list),
  };
  return [...(list.details ?? []), 'countsAs' as const].flatMap((name) => {
    const field = fields[name];
    return field ? [{ name, field }] : [];
  });
}
