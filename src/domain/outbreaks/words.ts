import { caseRecord } from '../cases/case';
import { formatDate } from '../core/calendar';
import { field, wordsFor, type EntryWords, type TypedField } from '../core/entry-words';
import { chosen, textOf } from '../organization/pick-lists';
import { realUnits } from '../organization/places';
import type { WordsContext } from '../organization/words-context';
import { nameOf } from '../people/words';
import { saveChecklist } from './checklist';
import { saveOutbreakConfig } from './config-calls';
import { dismissSignal } from './dismissal';
import { markLineListSent } from './line-list';
import { nameOutbreak, outbreakRecord, SCOPES } from './outbreak';
import { declareOutbreak, deleteOutbreak, linkCase, unlinkCase, updateOutbreak } from './outbreak-commands';

function outbreakFields(
  input: object,
  facilityId: number | undefined,
  { units, settings }: WordsContext,
): TypedField[] {
  return [
    field.oneOf('scope', 'Scope', SCOPES),
    field.someOf('unitIds', 'Units', realUnits(units, facilityId ?? null)),
    field.someOf('organism', 'Causative Organisms', (Reflect.get(input, 'organism') ?? []) as string[]),
    field.oneOf('facStatus', 'Facility Status', settings.facilityStatuses),
    field.yesOrNo('confirmed', 'Confirmed'),
    field.plain('date', 'declaredDate', 'Declared Date'),
    field.plain('date', 'resolvedDate', 'Resolved Date'),
    field.plain('text', 'caseNumber', 'Case Number'),
    field.plain('text', 'caseDefinition', 'Case Definition'),
    field.plain('text', 'notes', 'Notes'),
    field.plain('number', 'residentsAtRisk', 'Residents at risk'),
    field.plain('number', 'staffAtRisk', 'Staff at risk'),
  ].filter(({ path }) => path in input);
}

const onOutbreak =
  (doing: string) =>
  async (input: { id: string }, context: WordsContext): Promise<EntryWords> => {
    const outbreak = await context.store.get(outbreakRecord, input.id);
    if (!outbreak) return { title: `${doing} an outbreak that is not on this device`, fields: [] };
    const { resolvedDate, updatedBy } = outbreak;
    const state = resolvedDate
      ? `Resolved on ${formatDate(resolvedDate, context.settings.dateFormat)}`
      : 'Not resolved';
    return {
      title: `${doing} the ${nameOutbreak(outbreak, context.sites, context.places)}`,
      fields: outbreakFields(input, outbreak.facilityId, context),
      standing: `${state}, last changed by ${updatedBy}`,
    };
  };

const onPair =
  (doing: string, joining: string) =>
  async (input: { id: string; caseId: string }, context: WordsContext): Promise<EntryWords> => {
    const name = await nameOf((await context.store.get(caseRecord, input.caseId))?.personId, context);
    return onOutbreak(`${doing} the case of ${name} ${joining}`)(input, context);
  };

export const outbreakWords = [
  wordsFor(declareOutbreak, (input, context: WordsContext) =>
    Promise.resolve({
      title: `New ${chosen(context.sites, input.typeValue)?.displayText} outbreak at ${context.places.facilityName(input.facilityId)}`,
      fields: outbreakFields(input, input.facilityId, context),
    }),
  ),
  wordsFor(updateOutbreak, onOutbreak('Changes to')),
  wordsFor(deleteOutbreak, onOutbreak('Deleting')),
  wordsFor(linkCase, onPair('Linking', 'to')),
  wordsFor(unlinkCase, onPair('Unlinking', 'from')),
  wordsFor(markLineListSent, onOutbreak('Sending the line list of')),
  wordsFor(saveChecklist, async (input, context: WordsContext) => ({
    ...(await onOutbreak('The checklist of')(input, context)),
    fields: input.checklist.map(({ text }, row) => field.yesOrNo(`checklist.${row}.checked`, text ?? '')),
  })),
  wordsFor(dismissSignal, ({ siteId, unitId }, { sites, places }: WordsContext) =>
    Promise.resolve({
      title: `Dismissing a ${textOf(sites, siteId)} signal on ${places.unitName(unitId) ?? 'a unit'}`,
      fields: [field.plain('text', 'reason', 'Reason')],
    }),
  ),
  wordsFor(saveOutbreakConfig, ({ checkList = [] }, _: WordsContext) =>
    Promise.resolve({
      title: 'Changes to the outbreak set-up',
      fields: checkList.map((_text, row) => field.plain('text', `checkList.${row}`, `Item ${row + 1}`)),
    }),
  ),
];
