import { z } from 'zod';
import { caseRecord, type Case } from '../case-record/case';
import { stampsSchema } from '../core/record';
import { compareText } from '../core/store';
import { labRecord } from '../labs/lab';
import { accountsFor } from '../labs/strains';
import { textOf } from '../lists/pick-lists';
import { strainName } from '../lists/resistance';
import { describeSymptoms } from '../off-work/call-symptoms';
import { sickCallRecord } from '../off-work/sick-call';
import { linkRecord } from '../outbreaks/link';
import { undeleted } from '../people/about-person';
import { fullName, personRecord, type Person } from '../people/person';
import { ELSEWHERE } from '../people/report-parts';
import { addDays, earlier, later } from '../time/calendar';
import { contactSchema, type Contact, type ContactFields } from './contact';
import { factsOf, illnessOf, readSource, roommatesOfSource, type Roommates, type Source, type Tracing } from './source';
import { namesOrganism, swabStateOf, swabStateSchema } from './swab';
import { isCarried, USUAL_WATCH_DAYS, watchDaysFor } from './watch-periods';

export const whoSchema = z.object({
  personId: z.string(),
  name: z.string(),
  location: z.string().nullable().describe("A resident's room, or a staff member's position"),
});

export const contactRowSchema = contactSchema.extend(stampsSchema.shape).extend({
  ...whoSchema.shape,
  ...swabStateSchema.shape,
  label: z.string().describe('Such as "GI contact". It names nobody'),
  source: z.string().nullable().describe('Null if the caller cannot see it'),
  exposedUntil: z.string().describe('The last exposure in force'),
  sharesRoom: z.boolean().describe('The last exposure moves on each day'),
  watchEnds: z.string().describe('The last day of the watch in force'),
  sickCall: z
    .object({ onsetDate: z.string(), symptoms: z.string() })
    .nullable()
    .describe("A staff contact's latest, if it began between their first exposure and the end of the watch"),
  state: z.enum(['watching', 'over', 'case', 'carrier', 'died', 'left', 'setAside', 'sourceDeleted']),
});

export type ContactRow = z.infer<typeof contactRowSchema>;

export function who(personId: string, person: Person | undefined, { places }: Tracing): z.infer<typeof whoSchema> {
  const where =
    person?.status === 'C' && (person.personType === 'Staff' ? person.employeeType : places.location(person));
  return { personId, name: person ? fullName(person) : ELSEWHERE, location: where || null };
}

type Exposed = Pick<
  ContactFields,
  'personId' | 'sourceKind' | 'sourceId' | 'siteId' | 'strains' | 'watchDays' | 'firstExposure'
>;

/** A cold must not end a watch for tuberculosis, nor cellulitis one for scabies. */
async function mayBeSame(infection: Case, contact: Exposed, { store, lists }: Tracing): Promise<boolean> {
  const illness = await illnessOf(infection, store);
  const [own] = illness.strains;
  if (own && contact.strains.length > 0) return namesOrganism(own, contact, lists);
  const ofSite = watchDaysFor({ ...illness, strains: [] }, null, lists) ?? 0;
  const ofCase = watchDaysFor(illness, infection.infectionType, lists) ?? USUAL_WATCH_DAYS;
  return contact.watchDays <= ofSite || contact.watchDays === ofCase;
}

/** Whether they have it themselves, by this day. A case that may be of it counts if it began while they were watched. */
export async function caught(
  contact: Exposed,
  person: Person | undefined,
  { day, watchEnds }: { day: string; watchEnds: string },
  tracing: Tracing,
): Promise<'case' | 'carrier' | undefined> {
  const { store, lists } = tracing;
  const { personId, siteId, strains, firstExposure } = contact;
  const flags = isCarried(contact, lists) ? undeleted(person?.flags ?? []) : [];
  const carried = flags.filter(
    ({ kind, startDate, endDate }) => kind === 'organism' && startDate <= day && (endDate ?? '9') > firstExposure,
  );
  if (
    strains.length > 0 &&
    strains.every((strain) => carried.some((flag) => accountsFor(flag, strain, lists.organisms)))
  )
    return 'carrier';
  if (siteId === null) return undefined;
  const links = contact.sourceKind === 'outbreak' ? undeleted(await store.find(linkRecord, 'personId', personId)) : [];
  if (links.some(({ outbreakId, onsetDate }) => outbreakId === contact.sourceId && onsetDate <= day)) return 'case';
  const during = undeleted(await store.find(caseRecord, 'personId', personId)).filter(
    (each) => each.siteId === siteId && each.onsetDate >= firstExposure && each.onsetDate <= earlier(watchEnds, day),
  );
  for (const infection of during) if (await mayBeSame(infection, contact, tracing)) return 'case';
  return undefined;
}

/** Whatever its symptoms, because a person decides whether it is the same illness. */
async function sickCallOf(contact: ContactFields, until: string, { store }: Tracing): Promise<ContactRow['sickCall']> {
  if (contact.personType !== 'Staff') return null;
  const [call] = undeleted(await store.find(sickCallRecord, 'personId', contact.personId))
    .filter(({ onsetDate }) => onsetDate >= contact.firstExposure && onsetDate <= until)
    .toSorted((a, b) => compareText(b.onsetDate, a.onsetDate));
  return call ? { onsetDate: call.onsetDate, symptoms: describeSymptoms(call) } : null;
}

function watchState(person: Person | undefined, watchEnds: string, day: string): ContactRow['state'] {
  if (person?.dateOfDeath && person.dateOfDeath <= earlier(watchEnds, day)) return 'died';
  if (watchEnds < day) return 'over';
  return person?.status === 'C' ? 'watching' : 'left';
}

/** Works out where contacts stand on a day. It reads each source, and its rooms, once. */
export class Tracer {
  private readonly sources = new Map<string | null, Source | undefined>();
  private readonly rooms = new Map<string, Roommates>();

  constructor(readonly tracing: Tracing) {}

  async sourceOf(contact: ContactFields): Promise<Source | undefined> {
    if (!this.sources.has(contact.sourceId))
      this.sources.set(contact.sourceId, await readSource(contact, this.tracing));
    return this.sources.get(contact.sourceId);
  }

  async roommatesOf(source: Source, day: string): Promise<Roommates> {
    const key = `${source.sourceId} ${day}`;
    const roommates = this.rooms.get(key) ?? (await roommatesOfSource(source, day, this.tracing));
    this.rooms.set(key, roommates);
    return roommates;
  }

  /** The day for a contact to store, as of this one. */
  async lastShared(contact: ContactFields, day: string): Promise<string | null> {
    const source = contact.how === 'roommate' && (await this.sourceOf(contact));
    const roommates = source ? await this.roommatesOf(source, later(day, contact.lastShared ?? day)) : undefined;
    return roommates?.get(contact.personId)?.to ?? contact.lastShared;
  }

  /** False rules a watch out without reading any stay, which is most of the work among years of contacts. */
  async mayBeWatched(contact: Contact, day: string): Promise<boolean> {
    if (contact.setAside) return false;
    if (contact.watchUntil) return contact.watchUntil >= day;
    const source = await this.sourceOf(contact);
    const latest = contact.lastExposure ?? (source ? (source.endDate ?? day) : (contact.lastShared ?? day));
    return addDays(latest, (source ? factsOf(source) : contact).watchDays) >= day;
  }

  async rowOf(stored: Contact, day: string): Promise<ContactRow> {
    const { store, lists } = this.tracing;
    const [source, person] = [await this.sourceOf(stored), await store.get(personRecord, stored.personId)];
    const shared =
      source && stored.how === 'roommate' ? (await this.roommatesOf(source, day)).get(stored.personId) : undefined;
    const exposedUntil = stored.lastExposure ?? shared?.to ?? stored.lastShared ?? stored.firstExposure;
    const firstExposure = earlier(shared?.from ?? stored.firstExposure, exposedUntil);
    const contact = { ...stored, ...(source && factsOf(source)), firstExposure };
    const watchEnds = contact.watchUntil ?? addDays(exposedUntil, contact.watchDays);
    const organisms = contact.strains.map(({ organism, resistance }) => strainName(organism, resistance)).join(', ');
    const what = organisms || textOf(lists.sites.entries, contact.siteId ?? 0);
    const dropped = (contact.sourceDeleted && 'sourceDeleted') || (contact.setAside && 'setAside');
    return {
      ...contact,
      ...who(contact.personId, person, this.tracing),
      ...swabStateOf(contact, watchEnds, await store.find(labRecord, 'personId', contact.personId), lists),
      label: what ? `${what} contact` : 'Contact',
      source: source?.name ?? null,
      exposedUntil,
      sharesRoom: contact.lastExposure === null && Boolean(shared?.ongoing),
      watchEnds,
      sickCall: await sickCallOf(contact, watchEnds, this.tracing),
      state:
        dropped ||
        ((await caught(contact, person, { day, watchEnds }, this.tracing)) ?? watchState(person, watchEnds, day)),
    };
  }
}

/** A swab that is owed outlasts the watch. */
export function isSwabDue({ state, swabState, swabDate }: ContactRow, day: string): boolean {
  return (state === 'watching' || state === 'over') && swabState === 'due' && (swabDate ?? day) <= day;
}

export const isOpenContact = ({ state, swabState }: ContactRow): boolean =>
  state === 'watching' || (state === 'over' && swabState === 'due');
