import { z } from 'zod';
import { NOTIFICATIONS, ORGANISM_RANKS, signsSchema, type CaseFields } from '../case-record/case';
import { FARTHEST_DAYS } from '../case-record/far-from-onset';
import type { CommandContext } from '../core/command';
import { listId, type ListChoice } from '../core/fields';
import { check, invalid, REQUIRED } from '../core/problem';
import { can } from '../core/rights';
import { temperatureErrors } from '../criteria/measurements';
import { chosen, NOT_IN_LIST, siteRecord, symptomRecord, type InfectionSite } from '../lists/pick-lists';
import { ownAndFollowed, zoneAmong } from '../people/about-person';
import { staffRights } from '../people/rights';
import { readSettings } from '../settings/settings';
import { daysBetween, formatDate } from '../time/calendar';
import { wallClock } from '../time/wall-time';
import { asStored } from './notified';

/** A symptom's id, or the symptom as the API served it. */
const symptomId = z.union([
  listId,
  z.object({ id: listId, custom: z.literal(false).optional() }).transform(({ id }) => id),
]);
const symptomText = z.union([
  signsSchema.shape.otherSymptoms.element,
  z.object({ displayText: signsSchema.shape.otherSymptoms.element }).transform(({ displayText }) => displayText),
]);

function distinct<Item>(items: Item[]): Item[] {
  return [...new Set(items)];
}

export const signsInput = signsSchema
  .extend({
    symptomIds: z.array(symptomId).max(100).transform(distinct),
    otherSymptoms: z.array(symptomText).max(20).transform(distinct),
  })
  .partial();

/** An entry that was archived while the work waited on a tablet must not cost it. */
export async function chosenSite(choice: ListChoice, { store, queued }: CommandContext): Promise<InfectionSite> {
  const site = chosen(await store.all(siteRecord), choice);
  if (!site || (site.archived && !queued)) throw invalid({ infectionSite: NOT_IN_LIST });
  return site;
}

type Ranked = CaseFields['organismDetails'];

/** The first to claim a rank keeps it, and another organism that claims it takes the next that is free. */
export function oneToARank(details: Ranked): Ranked {
  const ranked = details.filter((each, at) => details.findIndex(({ type }) => type === each.type) === at);
  for (const { organism, type } of details) {
    const free = ORGANISM_RANKS.filter((rank) => !ranked.some((each) => each.type === rank));
    const rank = free.find((each) => ORGANISM_RANKS.indexOf(each) > ORGANISM_RANKS.indexOf(type)) ?? free.at(-1);
    if (rank && !ranked.some((each) => each.organism === organism)) ranked.push({ type: rank, organism });
  }
  return ranked;
}

async function symptomError(
  infection: CaseFields,
  before: CaseFields | undefined,
  site: InfectionSite,
  context: CommandContext,
): Promise<string | false> {
  const { symptomIds, otherSymptoms } = infection;
  for (const id of symptomIds) {
    const symptom = await context.store.get(symptomRecord, id);
    if (symptom?.siteId !== site.id || (symptom.archived && !context.queued && !before?.symptomIds.includes(id)))
      return `Choose from the ${site.displayText} symptoms`;
  }
  // A case from before its site needed symptoms, or from a file, can still be edited.
  const hadNone = before?.siteId === site.id && before.symptomIds.length + before.otherSymptoms.length === 0;
  const needsOne = site.requireSymptoms && !hadNone && !context.imported;
  return (
    needsOne &&
    symptomIds.length + otherSymptoms.length === 0 &&
    `At least one ${site.displayText} symptom is required.`
  );
}

/** Checks a new or edited case, and notes who ticked each notification. A value that has not changed is not judged again. */
export async function checkedCase(
  infection: CaseFields,
  before: CaseFields | undefined,
  context: CommandContext,
): Promise<CaseFields> {
  const { store, queued, enteredAt, user } = context;
  const [site, settings] = [await store.require(siteRecord, infection.siteId), await readSettings(store)];
  const { date: today, time } = wallClock(enteredAt, await zoneAmong(ownAndFollowed(infection), context));
  const { infectionType, onsetDate, onsetTime, origin, resolutionDate, isolationStart, isolationEnd } = infection;
  const { hospitalizedDate } = infection;
  const isNew = (field: keyof CaseFields): boolean => !before || infection[field] !== before[field];
  const staffOnly = (field: keyof CaseFields): string | false =>
    infection.personType !== 'Staff' && Boolean(infection[field]) && 'This is only for staff cases';
  const farFrom = (date: string | null, other: string | null, name: string): string | false =>
    date !== null &&
    other !== null &&
    Math.abs(daysBetween(date, other)) > FARTHEST_DAYS &&
    `Check the year: this is over ten months from ${name}, on ${formatDate(other, settings.dateFormat)}`;
  check({
    infectionType:
      !queued &&
      (isNew('infectionType') || isNew('siteId')) &&
      infectionType &&
      !site.subTypes.includes(infectionType) &&
      NOT_IN_LIST,
    onsetDate:
      isNew('onsetDate') &&
      ((onsetDate > today && 'Onset date cannot be in the future') ||
        (resolutionDate && onsetDate > resolutionDate && 'Onset date cannot be after the resolution date') ||
        (!isNew('hospitalizedDate') &&
          hospitalizedDate &&
          onsetDate > hospitalizedDate &&
          `Onset date cannot be after they were hospitalized, on ${formatDate(hospitalizedDate, settings.dateFormat)}`) ||
        (!isNew('isolationStart') && farFrom(onsetDate, isolationStart, 'the start of isolation'))),
    onsetTime:
      (isNew('onsetTime') || isNew('onsetDate')) &&
      onsetDate === today &&
      (onsetTime ?? '') > time &&
      'Onset time cannot be in the future',
    hospitalizedDate:
      isNew('hospitalizedDate') &&
      hospitalizedDate &&
      (hospitalizedDate < onsetDate || hospitalizedDate > today) &&
      'Use a date between the onset date and today',
    symptomIds: await symptomError(infection, before, site, context),
    origin:
      !queued &&
      isNew('origin') &&
      (origin
        ? !settings.caseOrigins.includes(origin) && NOT_IN_LIST
        : settings.originRequired && !context.imported && REQUIRED),
    staffIsolation: infection.staffIsolation !== 'None' && staffOnly('staffIsolation'),
    isolationStart:
      staffOnly('isolationStart') ||
      (isolationEnd && !isolationStart && REQUIRED) ||
      (isNew('isolationStart') && farFrom(isolationStart, onsetDate, 'the onset')),
    isolationEnd:
      (isolationEnd && isolationStart && isolationEnd < isolationStart && 'End date cannot be before the start date') ||
      ((isNew('isolationEnd') || isNew('isolationStart')) &&
        farFrom(isolationEnd, isolationStart, 'the start of isolation')),
    staffCaseNotified:
      infection.staffCaseNotified !== Boolean(before?.staffCaseNotified) &&
      !can(user, staffRights.read) &&
      'Only someone who manages staff cases can change this',
    ...temperatureErrors(infection),
  });
  const notifications = NOTIFICATIONS.filter((name) => infection[name]).map(
    (name) => infection.notifications.find((each) => each.name === name) ?? { name, by: user.username, at: enteredAt },
  );
  return asStored({ ...infection, notifications });
}
