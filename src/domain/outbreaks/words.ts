import { caseRecord } from '../case-record/case';
import { field, wordsFor, type EntryWords, type TypedField } from '../edits/entry-words';
import { chosen, textOf } from '../lists/pick-lists';
import { nameOf } from '../people/words';
import { realUnits } from '../places/places';
import { whereAndWhen, type WordsContext } from '../reference/words-context';
import { formatDate } from '../time/calendar';
import { saveChecklist } from './checklist';
import { countedLabels, unitSizeLabels, type OutbreakConfig, type Threshold, type Wait } from './config';
import { saveOutbreakConfig } from './config-calls';
import { dismissSignal } from './dismissal';
import { markLineListSent } from './line-list';
import { nameOutbreak, outbreakRecord, repeatLabels, SCOPES, type ChecklistItem } from './outbreak';
import { declareOutbreak, deleteOutbreak, linkCase, unlinkCase, updateOutbreak } from './outbreak-commands';

function outbreakFields(
  input: object,
  facilityId: number | undefined,
  { units, settings }: WordsContext,
): TypedField[] {
  return [
    field.oneOf('scope', 'Scope', SCOPES),
    field.someOf('unitIds', 'Units', realUnits(units, facilityId ?? null)),
    field.items('organism', 'Causative Organisms'),
    field.oneOf('facStatus', 'Facility Status', settings.facilityStatuses),
    field.yesOrNo('confirmed', 'Confirmed'),
    field.plain('date', 'declaredDate', 'Declared Date'),
    field.plain('date', 'resolvedDate', 'Resolved Date'),
    field.plain('text', 'caseNumber', 'Case Number'),
    field.plain('text', 'caseDefinition', 'Case Definition'),
    field.plain('text', 'notes', 'Notes'),
    field.items('checklist', 'Checklist', ({ text, checked }: ChecklistItem) => (checked ? `${text} (done)` : text)),
    field.plain('number', 'residentsAtRisk', 'Residents at risk'),
    field.plain('number', 'staffAtRisk', 'Staff at risk'),
  ].filter(({ path }) => path in input);
}

const onOutbreak =
  (doing: string) =>
  async (input: { id: string }, context: WordsContext): Promise<EntryWords> => {
    const outbreak = await context.store.get(outbreakRecord, input.id);
    if (!outbreak) return { title: `${doing} an outbreak that is not on this device`, fields: [] };
    const { resolvedDate } = outbreak;
    const state = resolvedDate
      ? `Resolved on ${formatDate(resolvedDate, context.settings.dateFormat)}`
      : 'Not resolved';
    return {
      title: `${doing} the ${nameOutbreak(outbreak, context.sites, context.places)}`,
      ...whereAndWhen(outbreak, context, 'Declared', outbreak.declaredDate),
      fields: outbreakFields(input, outbreak.facilityId, context),
      standing: state,
    };
  };

const onPair =
  (doing: string, joining: string) =>
  async (input: { id: string; caseId: string }, context: WordsContext): Promise<EntryWords> => {
    const name = await nameOf((await context.store.get(caseRecord, input.caseId))?.personId, context);
    return onOutbreak(`${doing} the case of ${name} ${joining}`)(input, context);
  };

function configFields({ sites }: WordsContext): TypedField[] {
  const threshold = ({ siteId, counts, unitSize, cases, hours }: Threshold): string =>
    `${textOf(sites, siteId)}: ${cases} within ${hours} hours (${countedLabels[counts]}, ${unitSizeLabels[unitSize]})`;
  const wait = (days: Wait): string =>
    `${textOf(sites, days.siteId)}: over ${days.overAfterResident} days after a resident's onset and ${days.overAfterStaff} after a staff onset, staff return ${days.returnAfterOnset} days after onset and ${days.returnAfterRecovery} after recovery`;
  const repeat = (item: NonNullable<OutbreakConfig['repeats']>[number]): string =>
    `${item.text}: ${repeatLabels[item.repeat]}`;
  return [
    field.items('checkList', 'Checklist'),
    field.items('repeats', 'Items that repeat', repeat),
    field.items('thresholds', 'Thresholds', threshold),
    field.items('waits', 'Waiting periods', wait),
  ];
}

export const outbreakWords = [
  wordsFor(declareOutbreak, (input, context: WordsContext) => ({
    title: `New ${chosen(context.sites, input.typeValue)?.displayText} outbreak at ${context.places.facilityName(input.facilityId)}`,
    fields: outbreakFields(input, input.facilityId, context),
  })),
  wordsFor(updateOutbreak, onOutbreak('Changes to')),
  wordsFor(deleteOutbreak, onOutbreak('Deleting')),
  wordsFor(linkCase, onPair('Linking', 'to')),
  wordsFor(unlinkCase, onPair('Unlinking', 'from')),
  wordsFor(markLineListSent, onOutbreak('Sending the line list of')),
  wordsFor(saveChecklist, async (input, context: WordsContext) => ({
    ...(await onOutbreak('The checklist of')(input, context)),
    fields: input.checklist.map(({ text }, row) => field.yesOrNo(`checklist.${row}.checked`, text ?? '')),
  })),
  wordsFor(dismissSignal, ({ siteId, unitId }, { sites, places }: WordsContext) => ({
    title: `Dismissing a ${textOf(sites, siteId)} signal on ${places.unitName(unitId) ?? 'a unit'}`,
    fields: [field.plain('text', 'reason', 'Reason')],
  })),
  wordsFor(saveOutbreakConfig, (input, context: WordsContext) => ({
    title: 'Changes to the outbreak set-up',
    fields: configFields(context).filter(({ path }) => path in input),
  })),
];
