import { z } from 'zod';
import { placeOf } from '../census/place-of';
import { dateIn } from '../core/calendar';
import { defineCommand } from '../core/command';
import {
  dateOrInstant,
  instant,
  listChoice,
  listId,
  newId,
  optionalText,
  recordId,
  requiredText,
} from '../core/fields';
import { check, invalid, REQUIRED } from '../core/problem';
import { chosen, NOT_IN_LIST, precautionTypeRecord, siteRecord, symptomRecord } from '../organization/pick-lists';
import { readSettings } from '../organization/settings';
import { about, requirePerson, zoneAmong } from '../people/about-person';
import { facilitiesOf } from '../people/person';
import { caseRecord } from './case';
import { caseRowSchema, caseWireNames, readCaseRow } from './case-row';
import { openDuplicate } from './open-duplicate';
import { precautionRecord } from './precaution';

/** A start further off than this is a mistyped year. */
const YEAR_MS = 366 * 24 * 3_600_000;

const newPrecaution = z
  .object({ id: newId, precautionId: listId, startDate: instant, endDate: instant.nullable().default(null) })
  .refine(({ startDate, endDate }) => endDate === null || endDate >= startDate, {
    path: ['endDate'],
    error: 'End date cannot be before the start date',
  });

export const createCase = defineCommand({
  name: 'case.create',
  version: 1,
  summary: 'Open an infection case',
  right: 'case.modify',
  route: {
    method: 'POST',
    path: '/api/infection',
    names: caseWireNames,
    synonyms: { symptomType: 'infectionSite', subtypeString: 'infectionType', onSetDate: 'onsetDate' },
  },
  input: z.object({
    id: newId,
    personId: recordId,
    facilityId: listId.optional().describe("Staff: which of their facilities. A resident's stays say where they were"),
    infectionSite: listChoice,
    infectionType: optionalText(250).default(null),
    onsetDate: dateOrInstant,
    symptomIds: z.array(listId).max(100).default([]),
    otherSymptoms: z.array(requiredText(250)).max(20).default([]),
    origin: optionalText(250).default(null),
    confirmed: z.boolean().default(false),
    precautions: z.array(newPrecaution).max(20).default([]),
    allowDuplicate: z.boolean().optional(),
  }),
  output: caseRowSchema,
  async run({ infectionSite, facilityId: workplace, precautions, allowDuplicate, ...input }, context) {
    const { store, enteredAt, queued } = context;
    const person = await requirePerson(store, input.personId);
    const timeZone = await zoneAmong(facilitiesOf(person), context);
    const settings = await readSettings(store);
    const site = chosen(await store.all(siteRecord), infectionSite);
    if (!site) throw invalid({ infectionSite: NOT_IN_LIST });

    // An entry that was archived while this case waited on a tablet must not cost the case.
    const choosable = (entry: { archived: boolean } | undefined): boolean =>
      Boolean(entry && (queued || !entry.archived));
    const symptomIds = [...new Set(input.symptomIds)];
    const symptoms = await Promise.all(symptomIds.map((id) => store.get(symptomRecord, id)));
    const kinds = await Promise.all(precautions.map((each) => store.get(precautionTypeRecord, each.precautionId)));
    const onsetDate = dateIn(input.onsetDate, timeZone);
    check({
      infectionSite: !choosable(site) && NOT_IN_LIST,
      infectionType: !queued && input.infectionType && !site.subTypes.includes(input.infectionType) && NOT_IN_LIST,
      onsetDate:
        (onsetDate > dateIn(enteredAt, timeZone) && 'Onset date cannot be in the future') ||
        (person.dateOfBirth && onsetDate < person.dateOfBirth && 'Onset date cannot be before the date of birth'),
      symptomIds: symptoms.every((symptom) => choosable(symptom) && symptom?.siteId === site.id)
        ? site.requireSymptoms &&
          symptoms.length + input.otherSymptoms.length === 0 &&
          `At least one ${site.displayText} symptom is required.`
        : `Choose from the ${site.displayText} symptoms`,
      origin:
        !queued &&
        (input.origin
          ? !settings.caseOrigins.includes(input.origin) && NOT_IN_LIST
          : settings.originRequired && REQUIRED),
      ...Object.fromEntries(
        precautions.map(({ startDate }, row) => [
          `precautions.${row}.startDate`,
          Math.abs(Date.parse(startDate) - Date.parse(enteredAt)) > YEAR_MS &&
            Math.abs(Date.parse(startDate) - Date.parse(onsetDate)) > YEAR_MS &&
            'Start date must be within a year of the onset date or of today',
        ]),
      ),
      ...Object.fromEntries(
        kinds.map((kind, row) => [`precautions.${row}.precautionId`, !choosable(kind) && NOT_IN_LIST]),
      ),
    });

    const { facilityId, unitId, bedId } = await placeOf(person, onsetDate, store, workplace);
    await store.insert(caseRecord, {
      ...input,
      ...about(person, facilityId),
      unitId,
      bedId,
      siteId: site.id,
      symptomIds,
      onsetDate,
      openSince: onsetDate,
      resolutionDate: null,
      outcome: null,
      outcomeSubType: null,
      familyNotified: false,
      managerNotified: false,
      physicianNotified: false,
      staffCaseNotified: false,
      duplicateOf: await openDuplicate({ id: input.id, personId: person.id, siteId: site.id }, allowDuplicate, context),
    });
    for (const precaution of precautions) {
      await store.insert(precautionRecord, {
        ...precaution,
        ...about(person),
        caseId: input.id,
      });
    }
  },
  reply: readCaseRow,
});
