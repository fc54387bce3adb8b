import { placedOn } from '../census/place-of';
import { isEnding, readStays, type Stay } from '../census/stay';
import type { CommandContext } from '../core/command';
import { pickFields } from '../core/pick-fields';
import { check } from '../core/problem';
import { blankOf } from '../edits/merge-edit';
import { readLists } from '../lists/storage';
import { about, todayAmong } from '../people/about-person';
import { facilitiesOf, type Person } from '../people/person';
import { readSettings } from '../settings/settings';
import { addDays, formatDate, later } from '../time/calendar';
import { withTypedEnd } from '../treatments/course-end';
import { endedCourse } from '../treatments/end-with-stay';
import { saveTreatment } from '../treatments/save-treatment';
import { treatmentRecord, treatmentSchema, type TreatmentFields } from '../treatments/treatment';
import { followsOn, givesDrug, type Entry } from './entry';
import { DRUGS_FOR, NO_END, type Episode } from './episode';
import type { Held } from './history';
import { refusalRecord } from './records';

export interface Deciding {
  person: Person;
  episode: Episode;
  /** The decision that stands. */
  current: Held | undefined;
  /** What a new decision ends. A drug for one virus is no reason to stop the drug for the other. */
  outgoing: Held[];
  /** The decision that stands was a mistake, so it is not kept. */
  mistake: boolean;
  /** The case that a treatment is for. */
  caseId: string | null;
  /** For a record that this makes. */
  id: string;
}

async function checkEntry(
  { decision, startDate, endDate, medicationId }: Entry,
  { person, episode, current, mistake }: Deciding,
  leaving: Stay | undefined,
  context: CommandContext,
): Promise<void> {
  const { store, queued } = context;
  const [{ medications }, { dateFormat }] = [await readLists(store, 'medications'), await readSettings(store)];
  const today = await todayAmong(facilitiesOf(person), context);
  const show = (date: string): string => formatDate(date, dateFormat);
  const lastDay = givesDrug(decision) ? (endDate ?? NO_END) : startDate;
  const before = current?.entry;
  const isEarlier = before && !mistake && decision !== before.decision && startDate < before.startDate;
  // An outbreak's dates, its organism and a resident's stay can all change while an entry waits on a tablet.
  const drugs = DRUGS_FOR[queued ? 'either' : episode.virus];
  const outside =
    !queued &&
    ((lastDay < episode.from && `Choose a day from ${show(episode.from)} on`) ||
      (startDate > episode.to && `The outbreak was over on ${show(episode.to)}`) ||
      (leaving && startDate > leaving.date && `They had died or left on ${show(leaving.date)}`) ||
      (isEarlier &&
        before.startDate <= today &&
        `The decision before this one is of ${show(before.startDate)}. Choose that day or a later one`));
  check({
    startDate: outside || (!givesDrug(decision) && startDate > today && 'Date cannot be in the future'),
    medicationId:
      medicationId !== null && !medications.is(medicationId, ...drugs) && 'Choose an antiviral for this infection',
  });
}

async function withdraw({ course, refusal }: Held, { store }: CommandContext): Promise<void> {
  await (course
    ? store.update(treatmentRecord, { ...course, active: false })
    : store.update(refusalRecord, { ...refusal, active: false }));
}

/** A course ends on the eve of the next decision, or on its own first day. One that had not begun was never given. */
async function makeWay(current: Held, day: string, today: string, context: CommandContext): Promise<void> {
  const { entry, course, refusal } = current;
  if (refusal) return context.store.update(refusalRecord, { ...refusal, superseded: true });
  if (entry.startDate >= day && entry.startDate > today) return withdraw(current, context);
  const endDate = later(entry.startDate, addDays(day, -1));
  if (endDate < (entry.endDate ?? NO_END))
    await saveTreatment(withTypedEnd({ ...course, endDate, daysOfTherapy: null }, course), course, context);
}

function ordered(course: TreatmentFields, entry: Entry, caseId: string | null): TreatmentFields {
  const prophylactic = entry.decision === 'prophylaxis';
  return {
    ...course,
    ...pickFields(entry, ['startDate', 'endDate', 'medicationId', 'dosage', 'frequency', 'route', 'provider']),
    prophylactic,
    notes: entry.note,
    caseId: course.caseId ?? (prophylactic ? null : caseId),
  };
}

/** Null takes back the decision that stands. */
export async function saveEntry(entry: Entry | null, deciding: Deciding, context: CommandContext): Promise<void> {
  const { person, episode, current, outgoing, mistake, caseId, id } = deciding;
  const { store } = context;
  if (!entry) return current && withdraw(current, context);
  const leaving = (await readStays(store, person.id)).slice(-1).find(({ kind }) => isEnding(kind));
  await checkEntry(entry, deciding, leaving, context);
  const { decision, startDate, note, ofTreatment } = entry;
  const corrects = current && (mistake || !followsOn(entry, current.entry));
  const edited = corrects && givesDrug(decision) ? current.course : undefined;
  if (current && corrects && !edited) await withdraw(current, context);
  for (const held of corrects ? [] : outgoing)
    await makeWay(held, startDate, await todayAmong(facilitiesOf(person), context), context);

  if (!givesDrug(decision)) {
    const said = { decision, date: startDate, note, ofTreatment, virus: episode.virus };
    const refusal = { ...about(person), ...said, id, superseded: false };
    return store.insert(refusalRecord, await placedOn(refusal, startDate, store));
  }
  const blank = { ...blankOf(treatmentSchema), ...about(person), id, brief: false };
  const keepsDays = edited && startDate === edited.startDate && entry.endDate === current?.entry.endDate;
  const typed = {
    ...ordered(edited ?? blank, entry, caseId),
    ...(keepsDays ? { endDate: edited.endDate } : { daysOfTherapy: null }),
  };
  const course = edited ? withTypedEnd(typed, edited) : typed;
  const outlastsStay = leaving && !keepsDays && (entry.endDate ?? NO_END) > leaving.date;
  await saveTreatment(outlastsStay ? endedCourse(course, leaving) : course, edited, context);
}
