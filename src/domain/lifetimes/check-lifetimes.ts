import { stayRecord } from '../census/stay';
import type { Attempt, Occasion } from '../core/command';
import { groupBy } from '../core/group-by';
import { invalid } from '../core/problem';
import { recordKey, viewOf, type RecordType, type Stored } from '../core/record';
import { StagedStore, type Write } from '../core/staged-store';
import type { Reader } from '../core/store';
import type { AboutPerson } from '../people/about-person';
import { fullName, personRecord, type Person } from '../people/person';
import { readPlaces, type Places } from '../places/places';
import { readSettings } from '../settings/settings';
import { formatDate } from '../time/calendar';
import { hasCome } from '../time/given-dates';
import { lifeEvents, type Dated, type LifeEvent } from './life-events';
import { limits, type Limit } from './limits';

/** A person's own record is about them too. */
const personIdOf = (record: Stored): string => (record as Partial<AboutPerson>).personId ?? String(record.id);

interface Scene {
  before: Reader;
  after: StagedStore;
  kinds: Map<RecordType, Dated>;
  places: Places;
  occasion: Occasion;
}

interface Clash {
  limit: Limit;
  limitDate: string;
  event: LifeEvent;
  write: Write;
  /** False when the command brought the limit to the event. */
  eventIsNew: boolean;
}

async function dateOf(limit: Limit, personId: string, store: Reader): Promise<string | null> {
  const person = await store.get(personRecord, personId);
  return person ? limit.read(person, store) : null;
}

/** Those that the command left alone come as writes that change nothing. */
async function everyRecordOf(person: Person, { after, kinds }: Scene): Promise<Write[]> {
  const writes: Write[] = [];
  for (const type of kinds.keys())
    for (const record of type.kind === personRecord.kind ? [person] : await after.find(type, 'personId', person.id))
      writes.push(after.writes.get(recordKey(type.kind, record.id)) ?? { type, before: record, after: record });
  return writes;
}

async function clashWith(limit: Limit, person: Person, written: Write[], scene: Scene): Promise<Clash | undefined> {
  const { before, after, kinds, places, occasion } = scene;
  const limitDate = await limit.read(person, after);
  if (!limitDate || !hasCome(limitDate, occasion.enteredAt)) return undefined;
  const mayHaveMoved = written.some(({ type }) => type.kind === personRecord.kind || type.kind === stayRecord.kind);
  const moved = mayHaveMoved && limitDate !== (await dateOf(limit, person.id, before));

  for (const write of moved ? await everyRecordOf(person, scene) : written) {
    const eventsOf = (record: Stored | undefined): LifeEvent[] =>
      (record && kinds.get(write.type)?.eventsOf(record, places)) ?? [];
    if ((write.after as Partial<AboutPerson>).active === false) continue;
    for (const event of eventsOf(write.after).filter((each) => limit.excludes(limitDate, each))) {
      const clash = { limit, limitDate, event, write };
      if (
        !write.before ||
        kinds.get(write.type)?.isRestored?.(write.before) ||
        !eventsOf(write.before).some(({ key, date }) => key === event.key && date === event.date)
      )
        return { ...clash, eventIsNew: true };
      if (
        write.before.clockSuspect ||
        !hasCome(event.date, occasion.enteredAt) ||
        (limit.sparesPlans && event.mayBePlanned)
      )
        continue;
      // A merge can bring a record under another person's dates.
      if (limitDate !== (await dateOf(limit, personIdOf(write.before), before))) return { ...clash, eventIsNew: false };
    }
  }
  return undefined;
}

async function describe(clash: Clash, person: Person, { after, occasion }: Scene): Promise<string> {
  const { limit, limitDate, event, write } = clash;
  const { dateFormat } = await readSettings(after);
  if (clash.eventIsNew)
    return `${event.label} cannot be ${limit.ofEvent}: ${fullName(person)} ${limit.happened} on ${formatDate(limitDate, dateFormat)}`;
  const name = viewOf(write.type, write.after, occasion.user) ? event.name : 'record that you may not see, dated';
  return `${limit.label} cannot be ${limit.ofLimit} their ${name} on ${formatDate(event.date, dateFormat)}. Correct whichever is wrong`;
}

/**
 * Refuses writes that leave a date outside its person's life, whichever of the two dates came last. A pair that was
 * stored before, and that the writes do not change, is not judged.
 */
export async function checkLifetimes({ writes, input, before, occasion, catalogue }: Attempt): Promise<void> {
  const kinds = new Map(catalogue.addedTo(lifeEvents).map((each) => [each.type, each]));
  const dated = writes.filter(({ type }) => kinds.has(type));
  if (dated.length === 0) return;
  const after = new StagedStore(before, occasion, catalogue);
  for (const write of dated) after.stage(write);
  const scene = { before, after, kinds, occasion, places: await readPlaces(before) };

  for (const [personId, written] of groupBy(dated, (write) => personIdOf(write.after))) {
    const person = await after.get(personRecord, personId);
    if (!person || person.mergedInto) continue;
    for (const limit of limits) {
      const clash = await clashWith(limit, person, written, scene);
      if (!clash) continue;
      const { fields } = clash.eventIsNew ? clash.event : limit;
      const field = [...fields, 'otherId'].find((name) => name in input) ?? fields.at(-1) ?? 'date';
      throw invalid({ [field]: await describe(clash, person, scene) });
    }
  }
}
