import { z } from 'zod';
import { calendarDate, listId, optionalText, recordId, requiredText } from '../core/fields';
import { stampsSchema, type RecordOf } from '../core/record';
import { can } from '../core/rights';
import { URINE_SOURCES } from '../criteria/isolate';
import type { List, Lists } from '../lists/list';
import { labelsOf } from '../lists/storage';
import { aboutPersonSchema, defineRecordAboutPerson } from '../people/about-person';
import { caseRights } from '../people/rights';
import { formatDate } from '../time/calendar';
import { countFields, describeCount } from './colony-count';
import { testedFor } from './rapid-tests';
import { describeResistance, resistanceSchema } from '../lists/resistance';
import { labRights } from './rights';
import { slotSchema } from './slot';

export const LAB_NOTE_LIMIT = 1000;
export const ORIGINAL_TEXT_LIMIT = 2000;

export const LAB_REASONS = ['Symptomatic', 'Contact', 'Surveillance', 'Not Selected'] as const;
export const specimenMethodLabels = {
  voided: 'Voided',
  inAndOut: 'In-and-out catheter',
  catheter: 'Indwelling catheter',
} as const;
export const susceptibilityLabels = { S: 'Susceptible', I: 'Intermediate', R: 'Resistant' } as const;

/** What the criteria may have to ask about a test, because its procedure and source do not say. */
export const testDetails = {
  specimenMethod: { label: 'Specimen method', answers: specimenMethodLabels },
  difficileTest: {
    label: 'C. difficile test found',
    answers: { toxin: 'Toxin A or B', toxigenic: 'A toxigenic strain', gdh: 'Only GDH antigen or growth' },
  },
} as const;

export type TestDetail = keyof typeof testDetails;
export const TEST_DETAILS = Object.keys(testDetails) as [TestDetail, ...TestDetail[]];

const text = optionalText(250);

export const labFields = z.object({
  caseId: recordId.nullable(),
  labId: text.describe("The specimen's number. A batch shares one"),
  collectionDate: calendarDate,
  cultureDate: calendarDate.nullable().describe('When the result came. A Pending result needs none'),
  procedure: text,
  source: text,
  reason: z.enum(LAB_REASONS).nullable(),
  result: requiredText(250),
  organism: text,
  notes: optionalText(LAB_NOTE_LIMIT),
  specimenMethod: z.enum(['voided', 'inAndOut', 'catheter']).nullable(),
  difficileTest: z
    .enum(['toxin', 'toxigenic', 'gdh'])
    .nullish()
    .describe(
      'What a C. difficile test found, if its procedure does not say. `gdh` is also growth that was not tested for toxin',
    ),
  ...countFields.shape,
  resistance: z.array(resistanceSchema).max(20).nullish(),
  susceptibilities: z.array(z.object({ medicationId: listId, result: z.enum(['S', 'I', 'R']) })).max(100),
  originalText: z.string().max(ORIGINAL_TEXT_LIMIT).nullish().describe('The words that it was read from'),
});

export const labLists = {
  procedure: 'labProcedures',
  source: 'labSources',
  result: 'labResults',
  organism: 'organisms',
} as const;

const labSchema = aboutPersonSchema.extend({
  ...labFields.shape,
  /** With the facility, where the person was when it was collected. */
  unitId: listId.nullable(),
  bedId: listId.nullable(),
  date: calendarDate.describe('What lists go by: the culture date or, while it is Pending, the collection date'),
  reportId: recordId.optional().describe("The laboratory's report that it was read from"),
  slot: slotSchema.optional(),
  unreadSince: z.iso.datetime().nullish().describe('While it waits in the inbox: since when'),
  readAtNewHome: z.iso
    .datetime()
    .nullish()
    .describe('Equal to `unreadSince` while it waits only at a home that they have left'),
  acknowledged: z.boolean().optional().describe('Someone has acknowledged it, now or before a correction'),
});

export type LabFields = z.infer<typeof labSchema>;
export const storedLabSchema = labSchema.extend(stampsSchema.shape);

export const labRecord = defineRecordAboutPerson({
  kind: 'lab',
  label: 'Lab result',
  schema: labSchema,
  right: caseRights.read,
  indexes: ['personId', 'caseId', 'date', 'unreadSince'],
  dayOf: ({ collectionDate }) => collectionDate,
  privateIndexes: ['labId'],
  labels: labelsOf(labLists),
  // A case's results reach all who read the case.
  view: (lab, user) => (lab.caseId || can(user, labRights.read) ? lab : undefined),
});

export type Lab = RecordOf<typeof labRecord>;

export type LabResults = List<'labResults'>;

export function mayBePrimary(
  { result, organism }: Pick<LabFields, 'result' | 'organism'>,
  results: LabResults,
): boolean {
  return (
    organism !== null &&
    results.is(result, 'positive', 'indeterminate', 'preliminary-positive', 'preliminary-indeterminate')
  );
}

export function wasPerformed(result: string | null, results: LabResults): boolean {
  return !results.is(result, 'refused', 'not-performed');
}

export function isUrine(source: string | null, sources: List<'labSources'>): boolean {
  return sources.is(source, ...URINE_SOURCES);
}

export function describeLab(lab: LabFields, dateFormat: string): string {
  const { collectionDate, source, procedure, result, organism } = lab;
  const test = [source, procedure].filter(Boolean).join(', ');
  return [
    `${test || 'Test'} on ${formatDate(collectionDate, dateFormat)}: ${result}`,
    organism ?? testedFor(lab.notes),
    describeResistance(lab.resistance),
    describeCount(lab),
  ]
    .filter(Boolean)
    .join(', ');
}

/** The result in words, for the resident's chart. */
export function labNote(
  lab: LabFields,
  name: string,
  dateFormat: string,
  { labResults, labSources }: Lists<'labResults' | 'labSources'>,
): string {
  const { result, procedure, source, organism, cultureDate } = lab;
  const day = formatDate(lab.collectionDate, dateFormat);
  if (labResults.is(result, 'refused')) return `${name} refused the ${procedure ? `${procedure} ` : ''}test on ${day}.`;
  if (!wasPerformed(result, labResults)) return `The ${procedure} test for ${name} was not performed on ${day}.`;
  const isGiven = isUrine(source, labSources) || labSources.is(source, 'stool', 'blood', 'sputum');
  const taken = isGiven ? `${name} gave a specimen` : `${name} was swabbed`;
  const came = cultureDate && !labResults.is(result, 'pending') ? ` on ${formatDate(cultureDate, dateFormat)}` : '';
  const count = [!organism && testedFor(lab.notes), describeResistance(lab.resistance), describeCount(lab)]
    .filter(Boolean)
    .join(', ');
  return `${taken} on ${day} (${source}). The ${procedure} result${came} ${came ? 'was' : 'is'} ${result}${organism ? ` for ${organism}` : ''}${count ? `, ${count}` : ''}.`;
}
