import { formatDate } from '../core/calendar';
import { counted } from '../core/chart';
import { field, valueAt, wordsFor, type EntryWords, type TypedField } from '../core/entry-words';
import { ACTIVITIES, activityLabels } from '../criteria/daily-living';
import { findingWords } from '../criteria/findings';
import { routeLabels } from '../criteria/measurements';
import { labRecord } from '../labs/lab';
import { addCaseNote, deleteCaseNote } from '../notes/case-notes';
import { chosen, textOf } from '../organization/pick-lists';
import type { WordsContext } from '../organization/words-context';
import { undeleted } from '../people/about-person';
import { personRecord } from '../people/person';
import { deletingNoteWords, nameOf } from '../people/words';
import { caseRecord, CONTACTS, notificationLabels, NOTIFICATIONS, STAFF_ISOLATIONS, type Case } from './case';
import { createCase } from './create-case';
import { createCases } from './create-cases';
import { mergeCases } from './merge-cases';
import { NOT_RESOLVED, outcomeDetails, OUTCOMES } from './outcomes';
import { precautionRecord } from './precaution';
import { addPrecautions, deletePrecaution, updatePrecaution } from './precaution-commands';
import { reopenCase } from './reopen-case';
import { resolveCase } from './resolve-case';
import { changeSite, saveSymptoms, updateCase, validateCase } from './update-case';

const numbers = {
  temperature: 'Temperature',
  baselineTemperature: 'Usual temperature',
  oxygenSaturation: 'Oxygen saturation',
  baselineOxygen: 'Usual oxygen saturation',
  respiratoryRate: 'Respiratory rate',
  pulse: 'Pulse',
  whiteCount: 'White count',
  bandPercent: 'Bands, %',
  ...Object.fromEntries(
    ACTIVITIES.flatMap((activity) =>
      ['usual', 'now'].map((when) => [`dailyLiving.${activity}.${when}`, `${activityLabels[activity]}, ${when}`]),
    ),
  ),
};

function caseFields(input: object, siteId: number | undefined, context: WordsContext): TypedField[] {
  const site = context.sites.find(({ id }) => id === siteId);
  const details = OUTCOMES.flatMap((outcome) => outcomeDetails(outcome, site));
  return [
    field.plain('date', 'onsetDate', 'Onset date'),
    field.plain('text', 'onsetTime', 'Onset time'),
    field.plain('date', 'hospitalizedDate', 'Hospitalized on'),
    field.someOf(
      'symptomIds',
      'Symptoms',
      context.symptoms.filter((symptom) => symptom.siteId === siteId),
    ),
    field.oneOf('infectionType', 'Infection type', site?.subTypes ?? []),
    field.oneOf('origin', 'Origin', context.settings.caseOrigins),
    field.yesOrNo('confirmed', 'Confirmed'),
    field.someOf('findings', 'Other findings', findingWords),
    ...Object.entries(numbers).map(([path, label]) => field.plain('number', path, label)),
    field.oneOf('temperatureRoute', 'Temperature taken', routeLabels),
    field.oneOf('xray', 'Chest X-ray', { pneumonia: 'Shows pneumonia', clear: 'Clear' }),
    field.oneOf('contact', 'Contact', CONTACTS),
    field.oneOf('staffIsolation', 'Staff Isolation', STAFF_ISOLATIONS),
    field.plain('date', 'isolationStart', 'Isolation Start'),
    field.plain('date', 'isolationEnd', 'Isolation End'),
    ...NOTIFICATIONS.map((name) => field.yesOrNo(name, notificationLabels[name])),
    field.oneOf('outcome', 'Outcome', OUTCOMES),
    field.oneOf('outcomeSubType', 'Outcome detail', [...new Set(details)]),
    field.plain('date', 'resolutionDate', 'Resolution date'),
  ].filter(({ path }) => path in input || valueAt(input, path) !== undefined);
}

async function precautionFields(
  at: string,
  personId: string | undefined,
  context: WordsContext,
): Promise<TypedField[]> {
  const timeZone = context.places.timeZone((await context.store.get(personRecord, personId ?? ''))?.facilityId ?? 0);
  return [
    field.oneOf(`${at}precautionId`, 'Precaution', context.precautionTypes),
    field.instant(`${at}startDate`, 'Start', timeZone),
    field.instant(`${at}endDate`, 'End', timeZone),
  ];
}

async function rowsOfPrecautions(
  count: number,
  personId: string | undefined,
  context: WordsContext,
): Promise<TypedField[]> {
  const fields = [];
  for (let row = 0; row < count; row++)
    fields.push(...(await precautionFields(`precautions.${row}.`, personId, context)));
  return fields;
}

function standing({ outcome, resolutionDate, updatedBy }: Case, { settings }: WordsContext): string {
  return `${resolutionDate ? `${outcome} on ${formatDate(resolutionDate, settings.dateFormat)}` : NOT_RESOLVED}, last changed by ${updatedBy}`;
}

interface CaseEntry {
  id: string;
  outcome?: unknown;
  endPrecautionIds?: string[];
  primaryLabId?: string | null;
}

async function primaryField({ id, primaryLabId }: CaseEntry, { store }: WordsContext): Promise<TypedField[]> {
  if (!primaryLabId) return [];
  const grown = undeleted(await store.find(labRecord, 'caseId', id)).flatMap((lab) =>
    lab.organism ? { id: lab.id, displayText: [lab.organism, lab.labId].filter(Boolean).join(', ') } : [],
  );
  return [field.oneOf('primaryLabId', 'Primary organism', grown)];
}

const onCase =
  (doing: string) =>
  async (input: CaseEntry, context: WordsContext): Promise<EntryWords> => {
    const infection = await context.store.get(caseRecord, input.id);
    const name = infection
      ? `the ${textOf(context.sites, infection.siteId)} case of ${await nameOf(infection.personId, context)}`
      : 'a case that is not on this device';
    const precautions = (await context.store.find(precautionRecord, 'caseId', input.id)).map(
      ({ id, precautionId }) => ({ id, displayText: textOf(context.precautionTypes, precautionId) }),
    );
    const ending =
      (input.outcome || input.endPrecautionIds?.length) && precautions.length > 0
        ? [field.someOf('endPrecautionIds', 'Precautions ended', precautions)]
        : [];
    return {
      title: `${doing} ${name}`,
      fields: [...caseFields(input, infection?.siteId, context), ...(await primaryField(input, context)), ...ending],
      standing: infection && standing(infection, context),
    };
  };

const onPrecaution =
  (doing: string) =>
  async (input: { id: string }, context: WordsContext): Promise<EntryWords> => {
    const { personId } = (await context.store.get(precautionRecord, input.id)) ?? {};
    return {
      title: `${doing} a precaution of ${await nameOf(personId, context)}`,
      fields: (await precautionFields('', personId, context)).filter(({ path }) => path in input),
    };
  };

export const caseWords = [
  wordsFor(createCase, async (input, context: WordsContext) => {
    const site = chosen(context.sites, input.infectionSite);
    return {
      title: `New ${site?.displayText ?? 'infection'} case for ${await nameOf(input.personId, context)}`,
      fields: [
        ...caseFields(input, site?.id, context),
        ...(await rowsOfPrecautions(input.precautions.length, input.personId, context)),
      ],
    };
  }),
  wordsFor(createCases, async (input, context: WordsContext) => {
    const site = chosen(context.sites, input.infectionSite);
    const fields = caseFields(input, site?.id, context);
    for (const [row, person] of input.people.entries()) {
      const name = await nameOf(person.personId, context);
      for (const each of caseFields(person, site?.id, context))
        fields.push({ ...each, path: `people.${row}.${each.path}`, label: `${name}: ${each.label}` });
    }
    return { title: counted(input.people.length, `new ${site?.displayText ?? 'infection'} case`), fields };
  }),
  wordsFor(updateCase, (input, context: WordsContext) =>
    onCase(input.active === undefined ? 'Changes to' : input.active ? 'Restoring' : 'Deleting')(input, context),
  ),
  wordsFor(changeSite, async (input, context: WordsContext) => {
    const site = chosen(context.sites, input.infectionSite);
    const words = await onCase('Changing')(input, context);
    return { ...words, title: `${words.title} to ${site?.displayText}`, fields: caseFields(input, site?.id, context) };
  }),
  wordsFor(saveSymptoms, onCase('Symptoms of')),
  wordsFor(validateCase, onCase('Checking the criteria of')),
  wordsFor(resolveCase, onCase('Resolving')),
  wordsFor(reopenCase, onCase('Reopening')),
  wordsFor(mergeCases, onCase('Merging a duplicate into')),
  wordsFor(addCaseNote, async ({ refId }, context: WordsContext) => ({
    ...(await onCase('Note on')({ id: refId }, context)),
    fields: [field.plain('text', 'content', 'Note')],
  })),
  wordsFor(deleteCaseNote, deletingNoteWords),
  wordsFor(addPrecautions, async ({ precautions }, context: WordsContext) => ({
    title: `Precautions for ${await nameOf(precautions[0]?.personId, context)}`,
    fields: await rowsOfPrecautions(precautions.length, precautions[0]?.personId, context),
  })),
  wordsFor(updatePrecaution, onPrecaution('Changes to')),
  wordsFor(deletePrecaution, onPrecaution('Deleting')),
];
