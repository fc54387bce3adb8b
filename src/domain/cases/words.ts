import { formatDate } from '../core/calendar';
import { field, wordsFor } from '../core/entry-words';
import { chosen, textOf } from '../organization/pick-lists';
import type { WordsContext } from '../organization/words-context';
import { personRecord } from '../people/person';
import { nameOf } from '../people/words';
import { caseRecord, type Case } from './case';
import { createCase } from './create-case';
import { NOT_RESOLVED, outcomeDetails, OUTCOMES } from './outcomes';
import { precautionRecord } from './precaution';
import { reopenCase } from './reopen-case';
import { resolveCase } from './resolve-case';

async function caseName(infection: Case | undefined, context: WordsContext): Promise<string> {
  if (!infection) return 'a case that is not on this device';
  return `the ${textOf(context.sites, infection.siteId)} case of ${await nameOf(infection.personId, context)}`;
}

export const caseWords = [
  wordsFor(createCase, async (input, context: WordsContext) => {
    const { sites, symptoms, precautionTypes, settings, places } = context;
    const site = chosen(sites, input.infectionSite);
    const timeZone = places.timeZone((await context.store.get(personRecord, input.personId))?.facilityId ?? 0);
    return {
      title: `New ${site?.displayText ?? 'infection'} case for ${await nameOf(input.personId, context)}`,
      fields: [
        field.plain('date', 'onsetDate', 'Onset date'),
        field.someOf(
          'symptomIds',
          'Symptoms',
          symptoms.filter(({ siteId }) => siteId === site?.id),
        ),
        field.oneOf('infectionType', 'Infection type', site?.subTypes ?? []),
        field.oneOf('origin', 'Origin', settings.caseOrigins),
        field.yesOrNo('confirmed', 'Confirmed'),
        ...input.precautions.flatMap((_, row) => [
          field.oneOf(`precautions.${row}.precautionId`, 'Precaution', precautionTypes),
          field.instant(`precautions.${row}.startDate`, 'Start', timeZone),
          field.instant(`precautions.${row}.endDate`, 'End', timeZone),
        ]),
      ],
    };
  }),
  wordsFor(resolveCase, async ({ id }, context: WordsContext) => {
    const infection = await context.store.get(caseRecord, id);
    const site = textOf(context.sites, infection?.siteId ?? 0);
    const precautions = (await context.store.find(precautionRecord, 'caseId', id)).map((each) => ({
      id: each.id,
      displayText: textOf(context.precautionTypes, each.precautionId),
    }));
    return {
      title: `Resolving ${await caseName(infection, context)}`,
      fields: [
        field.oneOf('outcome', 'Outcome', OUTCOMES),
        field.oneOf('outcomeSubType', 'Outcome detail', [
          ...new Set(OUTCOMES.flatMap((outcome) => outcomeDetails(outcome, site))),
        ]),
        field.plain('date', 'resolutionDate', 'Resolution date'),
        field.someOf('endPrecautionIds', 'Precautions ended', precautions),
      ],
    };
  }),
  wordsFor(reopenCase, async ({ id }, context: WordsContext) => {
    const infection = await context.store.get(caseRecord, id);
    const { outcome, resolutionDate } = infection ?? {};
    return {
      title: `Reopening ${await caseName(infection, context)}`,
      fields: [],
      standing: resolutionDate
        ? `${outcome} on ${formatDate(resolutionDate, context.settings.dateFormat)}`
        : NOT_RESOLVED,
    };
  }),
];
