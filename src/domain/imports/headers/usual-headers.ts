import { frenchHeaders } from '../french/headers';
import type { ImportKind } from '../kind';

/** How public health's forms and pharmacies' reports name a field, besides the headers that its kind declares. */
const formHeaders: Record<string, string[]> = {
  onsetDate: [
    'symptoms onset',
    'symptoms onset date',
    'onset date of first symptom',
    'date of first symptom',
    'onset date/time',
    'onset date and time',
    'date/time of onset',
    'date and time of onset',
  ],
  onsetTime: ['symptom onset time', 'symptoms onset time'],
  hospitalizedDate: ['hospitalized date', 'hospitalised date', 'hospital admission date'],
  'case.outcome': ['outcome status', 'case outcome'],
  resolutionDate: [
    ...['symptoms resolved', 'symptoms ended', 'symptom resolution', 'symptom end', 'recovery', 'recovered'].map(
      (end) => `${end} date`,
    ),
    'resolved on',
  ],
  'treatment.endDate': ['discontinued date', 'discontinue date', 'dc date', 'last dose date'],
};

/** Every name for a field's column, the likeliest first. */
export function usualHeaders(kind: ImportKind, field: string): string[] {
  const listedIn = (table: Record<string, string[]>): string[] =>
    table[`${kind.saves.record.kind}.${field}`] ?? table[field] ?? [];
  return [field, ...(kind.fields[field]?.headers ?? []), ...listedIn(formHeaders), ...listedIn(frenchHeaders)];
}
