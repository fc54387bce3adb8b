import { field, valueAt, wordsFor, type EntryWords, type TypedField } from '../edits/entry-words';
import { sightingWords } from '../practice/sighting-words';
import { unitFields } from '../reference/unit-fields';
import type { WordsContext } from '../reference/words-context';
import { readChecklist } from './checklist';
import { ANSWERS, ppeAuditRecord, scoreOf, showScore, type PpeAudit } from './ppe-audit';
import { deletePpeAudit, recordPpeAudit, updatePpeAudit } from './ppe-commands';
import { ppeRights } from './rights';

async function fieldsIn(input: object, context: WordsContext): Promise<TypedField[]> {
  const { steps, auditTypes } = await readChecklist(context.store);
  return [
    ...unitFields(context),
    field.plain('text', 'observerName', 'Observer'),
    field.plain('instant', 'recordedLocalTimestamp', 'Collection date'),
    field.oneOf('workerTypeId', 'HCW Type', context.workerTypes),
    field.oneOf('auditTypeId', 'Audit Type', auditTypes),
    ...steps.flatMap(({ id, label }) => [
      field.oneOf(`answers.${id}`, label, ANSWERS),
      field.plain('number', `seconds.${id}`, `${label}, seconds`),
    ]),
    { ...field.plain('text', 'comments', 'Comments'), right: ppeRights.readComments },
  ].filter(({ path }) => valueAt(input, path) !== undefined);
}

const standing = (audit: PpeAudit, worker: string): string => `${worker}, scoring ${showScore(scoreOf(audit).score)}`;

async function onAudit(doing: string, id: string, context: WordsContext): Promise<Omit<EntryWords, 'fields'>> {
  return sightingWords(`${doing} a PPE audit`, await context.store.get(ppeAuditRecord, id), context, standing);
}

export const ppeWords = [
  wordsFor(recordPpeAudit, async (input, context: WordsContext) => ({
    title: `PPE audit on ${context.places.unitName(input.unitId) ?? 'a unit'}`,
    fields: await fieldsIn(input, context),
  })),
  wordsFor(updatePpeAudit, async (input, context: WordsContext) => ({
    ...(await onAudit('Changes to', input.auditIdToBeUpdated ?? input.id ?? '', context)),
    fields: await fieldsIn(input, context),
  })),
  wordsFor(deletePpeAudit, async ({ id }, context: WordsContext) => ({
    ...(await onAudit('Deleting', id, context)),
    fields: [],
  })),
];
