import { field, valueAt, wordsFor, type TypedField } from '../core/entry-words';
import { textOf } from '../organization/pick-lists';
import type { WordsContext } from '../organization/words-context';
import { readChecklist } from './checklist';
import { ANSWERS, ppeAuditRecord, scoreOf, showScore } from './ppe-audit';
import { deletePpeAudit, recordPpeAudit, updatePpeAudit } from './ppe-commands';

async function fieldsIn(
  input: object,
  facilityId: number | undefined,
  { store, units, workerTypes, places }: WordsContext,
): Promise<TypedField[]> {
  const { steps, auditTypes } = await readChecklist(store);
  return [
    field.oneOf(
      'unitId',
      'Unit',
      units.filter((unit) => unit.facilityId === facilityId),
    ),
    field.plain('text', 'observerName', 'Observer'),
    field.instant('recordedLocalTimestamp', 'Collection date', places.timeZone(facilityId ?? 0)),
    field.oneOf('workerTypeId', 'HCW Type', workerTypes),
    field.oneOf('auditTypeId', 'Audit Type', auditTypes),
    ...steps.flatMap(({ id, label }) => [
      field.oneOf(`answers.${id}`, label, ANSWERS),
      field.plain('number', `seconds.${id}`, `${label}, seconds`),
    ]),
    field.plain('text', 'comments', 'Comments'),
  ].filter(({ path }) => valueAt(input, path) !== undefined);
}

export const ppeWords = [
  wordsFor(recordPpeAudit, async (input, context: WordsContext) => ({
    title: `PPE audit on ${context.places.unitName(input.unitId) ?? 'a unit'}`,
    fields: await fieldsIn(input, input.facilityId, context),
  })),
  wordsFor(updatePpeAudit, async (input, context: WordsContext) => ({
    title: 'Changes to a PPE audit',
    fields: await fieldsIn(
      input,
      input.facilityId ?? (await context.store.get(ppeAuditRecord, input.id ?? ''))?.facilityId,
      context,
    ),
  })),
  wordsFor(deletePpeAudit, async ({ id }, { store, workerTypes }: WordsContext) => {
    const audit = await store.get(ppeAuditRecord, id);
    return {
      title: 'Deleting a PPE audit',
      fields: [],
      standing: audit && `${textOf(workerTypes, audit.workerTypeId)}, scoring ${showScore(scoreOf(audit).score)}`,
    };
  }),
];
