import { caseRecord } from '../case-record/case';
import { caseLinkField } from '../case-record/link-field';
import { field, wordsFor, type EntryWords, type TypedField } from '../edits/entry-words';
import { readEntries } from '../lists/storage';
import { nameOf } from '../people/words';
import { whereAndWhen, type WordsContext } from '../reference/words-context';
import { formatDate } from '../time/calendar';
import { courseName, decisionLabels, treatmentRecord } from './treatment';
import { deleteTreatment, recordTimeOut, recordTreatment, updateTreatment } from './treatment-commands';

const texts = {
  customMedication: 'Other medication',
  dosage: 'Dosage',
  frequency: 'Frequency',
  route: 'Route',
  provider: 'Provider',
  reviewedBy: 'Reviewed by',
  notes: 'Notes',
  decisionNote: 'Notes',
};

async function fieldsIn(input: object, { store }: WordsContext, at = ''): Promise<TypedField[]> {
  return [
    field.oneOf('decision', 'Decision', decisionLabels),
    field.oneOf('medicationId', 'Medication', await readEntries(store, 'medications')),
    field.plain('date', 'startDate', 'Start date'),
    field.plain('date', 'endDate', 'End date'),
    field.yesOrNo('prophylactic', 'Prophylactic'),
    field.yesOrNo('deleteNext', 'Delete the course that it began'),
    field.plain('date', 'reviewed', 'Reviewed date'),
    field.plain('number', 'daysOfTherapy', 'Days of therapy'),
    ...Object.entries(texts).map(([path, label]) => field.plain('text', path, label)),
  ]
    .filter(({ path }) => path in input)
    .map((each) => ({ ...each, path: at + each.path, label: at ? `Next course: ${each.label}` : each.label }));
}

async function withLink(input: object, personId: string | undefined, context: WordsContext): Promise<TypedField[]> {
  return [...(await fieldsIn(input, context)), ...('caseId' in input ? [await caseLinkField(personId, context)] : [])];
}

async function onCourse(doing: string, input: { id: string }, context: WordsContext): Promise<EntryWords> {
  const course = await context.store.get(treatmentRecord, input.id);
  const medications = await readEntries(context.store, 'medications');
  const drug = course && courseName(course, medications);
  const end = course?.endDate && `until ${formatDate(course.endDate, context.settings.dateFormat)}`;
  return {
    title: `${doing} a treatment of ${await nameOf(course?.personId, context)}`,
    ...whereAndWhen(course, context, `${drug} from`, course?.startDate),
    fields: await withLink(input, course?.personId, context),
    standing: course && [drug, course.dosage, course.frequency, course.route, end].filter(Boolean).join(', '),
  };
}

export const treatmentWords = [
  wordsFor(recordTreatment, async (input, context: WordsContext) => {
    const personId = input.personId ?? (await context.store.get(caseRecord, input.caseId ?? ''))?.personId;
    return {
      title: `Treatment for ${await nameOf(personId, context)}`,
      fields: await withLink(input, personId, context),
    };
  }),
  wordsFor(updateTreatment, (input, context: WordsContext) =>
    onCourse(input.caseId === undefined ? 'Changes to' : input.caseId ? 'Linking' : 'Unlinking', input, context),
  ),
  wordsFor(recordTimeOut, async (input, context: WordsContext) => {
    const words = await onCourse('Time-out on', input, context);
    return { ...words, fields: [...words.fields, ...(await fieldsIn(input.next ?? {}, context, 'next.'))] };
  }),
  wordsFor(deleteTreatment, ({ id }, context: WordsContext) => onCourse('Deleting', { id }, context)),
];
