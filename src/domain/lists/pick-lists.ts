import { z } from 'zod';
import { listId, requiredText, type ListChoice } from '../core/fields';
import { holderOf, type Labelled } from '../core/labels';
import { defineRecord, type RecordType } from '../core/record';
import { appRights } from '../core/rights';
import { tickedFinding } from './findings';

export const named = z.object({ id: listId, displayText: requiredText(250) });

/** An archived entry is no longer offered, but old records keep it. */
export const entrySchema = named.extend({
  archived: z.boolean(),
  position: z.int().optional().describe('Its place in the list; without one, its id'),
  code: z.string().optional().describe('Of a built-in entry: what rules know it by. It never changes'),
  countsAs: z
    .string()
    .max(100)
    .nullable()
    .optional()
    .describe("Of a home's own entry: the code that rules take it for"),
  formerNames: z
    .array(z.object({ name: z.string(), until: z.string() }))
    .optional()
    .describe('Oldest first. Each still finds the entry'),
});
export type ListEntry = z.infer<typeof entrySchema>;

export const siteSchema = entrySchema.extend({ subTypes: z.array(requiredText(250)), requireSymptoms: z.boolean() });
export type InfectionSite = z.infer<typeof siteSchema>;

export const symptomSchema = entrySchema.extend({
  siteId: listId,
  /** 0 to 3, from mild to alarming. */
  colorCode: z.int(),
  /** What it counts as in a definition. The link survives a change of name. */
  finding: tickedFinding.nullable(),
});
export type Symptom = z.infer<typeof symptomSchema>;

function rowsOf<Entry extends ListEntry>(
  kind: string,
  label: string,
  schema: z.ZodType<Entry>,
): RecordType<Entry, never> {
  return defineRecord({ kind, label, schema, right: appRights.use, reference: true });
}

export const siteRecord = rowsOf('infectionSite', 'Infection site', siteSchema);
export const symptomRecord = rowsOf('symptom', 'Symptom', symptomSchema);
export const precautionTypeRecord = rowsOf('precautionType', 'Precaution type', entrySchema);
export const workerTypeRecord = rowsOf('workerType', 'Worker type', entrySchema);
export const momentRecord = rowsOf('moment', 'Moment', entrySchema);
/** Extra things that an observer can tick, such as "Gloves worn". */
export const customTypeRecord = rowsOf('customType', 'Custom type', entrySchema);

export const NOT_IN_LIST = 'Choose one from the list';

/** The entry that a caller means, by id, by its name or by a name that it once had. */
export function chosen<Entry extends Labelled>(entries: readonly Entry[], choice: ListChoice): Entry | undefined {
  const name = typeof choice === 'object' ? (choice.id ?? choice.displayText) : choice;
  if (typeof name !== 'string') return entries.find((entry) => entry.id === name);
  return holderOf(entries, name) ?? entries.find((entry) => String(entry.id) === name);
}

/** Ids for a list filter. A name that is not in the list matches nothing, instead of switching the filter off. */
export function chosenIds(entries: readonly Labelled[], choices: readonly ListChoice[] = []): number[] {
  return choices.map((choice) => chosen(entries, choice)?.id ?? 0);
}

export function chosenTexts(entries: readonly ListEntry[], choices: readonly ListChoice[] = []): string[] {
  return chosenIds(entries, choices).map((id) => textOf(entries, id));
}

export function offered<Entry extends { archived?: boolean }>(entries: readonly Entry[]): Entry[] {
  return entries.filter((entry) => !entry.archived);
}

export function textOf(entries: readonly ListEntry[], id: number): string {
  return entries.find((entry) => entry.id === id)?.displayText ?? '';
}
