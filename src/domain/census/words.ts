import { caseRecord } from '../case-record/case';
import { precautionRecord } from '../cases/precaution';
import { field, wordsFor, type EntryWords, type TypedField } from '../edits/entry-words';
import { textOf } from '../lists/pick-lists';
import { readEntries } from '../lists/storage';
import { personRecord } from '../people/person';
import { nameOf, placeFields } from '../people/words';
import { whereAndWhen, type WordsContext } from '../reference/words-context';
import { treatmentRecord } from '../treatments/treatment';
import { describePlace, stayKindLabels, stayRecord } from './stay';
import { assignBed, correctStay, deleteStay, dischargeResident, recordStay, unassignBed } from './stay-commands';

/** What a death or discharge ended, so that an entry which is refused over one can be sent again without it. */
async function endingFields(input: { id: string }, context: WordsContext): Promise<TypedField[]> {
  const { store, sites, precautionTypes } = context;
  const medications = await readEntries(store, 'medications');
  const [cases, courses, precautions] = [
    await store.find(caseRecord, 'personId', input.id),
    await store.find(treatmentRecord, 'personId', input.id),
    await store.find(precautionRecord, 'personId', input.id),
  ];
  const ended = <Row extends { id: string }>(
    path: string,
    label: string,
    rows: Row[],
    name: (row: Row) => string,
  ): TypedField[] => {
    const ids: unknown = Reflect.get(input, path);
    const chosen = rows.filter(({ id }) => Array.isArray(ids) && ids.includes(id));
    return chosen.length > 0
      ? [
          field.someOf(
            path,
            label,
            chosen.map((row) => ({ id: row.id, displayText: name(row) })),
          ),
        ]
      : [];
  };
  return [
    ...ended('endCaseIds', 'Cases resolved', cases, ({ siteId }) => textOf(sites, siteId)),
    ...ended(
      'endTreatmentIds',
      'Treatments ended',
      courses,
      (course) => course.customMedication ?? textOf(medications, course.medicationId ?? 0),
    ),
    ...ended('endPrecautionIds', 'Precautions ended', precautions, ({ precautionId }) =>
      textOf(precautionTypes, precautionId),
    ),
  ];
}

const worded =
  (title: string) =>
  async (input: { id: string }, context: WordsContext): Promise<EntryWords> => {
    const stay = await context.store.get(stayRecord, input.id);
    const person = await context.store.get(personRecord, input.id);
    const dates = [field.plain('date', 'date', 'Date'), field.plain('date', 'until', 'Until')];
    return {
      title: `${title} ${await nameOf(stay?.personId ?? input.id, context)}`,
      ...whereAndWhen(stay, context, stay && stayKindLabels[stay.kind], stay?.date),
      fields: [
        ...[...dates, ...placeFields(context)].filter(({ path }) => path in input),
        ...(await endingFields(input, context)),
      ],
      standing: stay ? describePlace(stay, context.places) : whereAndWhen(person, context).about,
    };
  };

export const censusWords = [
  wordsFor(recordStay, (input, context: WordsContext) => worded(`${stayKindLabels[input.kind]}:`)(input, context)),
  wordsFor(assignBed, worded('A bed for')),
  wordsFor(unassignBed, worded('Freeing the bed of')),
  wordsFor(dischargeResident, worded('Discharging')),
  wordsFor(correctStay, worded('Correcting a stay of')),
  wordsFor(deleteStay, worded('Deleting a stay of')),
];
