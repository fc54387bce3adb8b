import { readStays, stayOn } from '../census/stay';
import type { CommandContext } from '../core/command';
import { check } from '../core/problem';
import { beforeEnding, endedWith } from '../edits/ended-by';
import { readPlaces } from '../places/places';
import { dateIn, earlier, later } from '../time/calendar';
import { instantAt } from '../time/wall-time';
import { precautionRecord, type Precaution } from './precaution';

/** The stay or the case whose date ends them. */
interface Cause {
  id: string;
  date: string;
}

/** One that had not begun is called off, by ending as it starts. */
const endBy = ({ startDate, endDate }: Precaution, instant: string): string =>
  later(startDate, earlier(endDate ?? instant, instant));

export async function endedOn(
  precaution: Precaution,
  { id, date }: Cause,
  { store, enteredAt }: CommandContext,
): Promise<Precaution> {
  const { facilityId } = stayOn(await readStays(store, precaution.personId), date) ?? precaution;
  const zone = (await readPlaces(store)).timeZone(facilityId);
  const instant = date < dateIn(enteredAt, zone) ? instantAt(date, '23:59', zone) : enteredAt;
  return endedWith(precaution, id, { endDate: endBy(precaution, instant) }, date);
}

/** With no cause, they end now. */
export async function endPrecautions(
  ids: readonly string[],
  owner: { caseId: string } | { personId: string },
  context: CommandContext,
  cause?: Cause,
): Promise<void> {
  if (ids.length === 0) return;
  const { store, enteredAt, queued } = context;
  const [index, id, whose] =
    'caseId' in owner ? (['caseId', owner.caseId, 'case'] as const) : (['personId', owner.personId, 'person'] as const);
  const ending = (await store.find(precautionRecord, index, id)).filter((each) => ids.includes(each.id));
  for (const other of ids.filter((each) => !ending.some((precaution) => precaution.id === each))) {
    // A colleague has unlinked it since, so that it outlasts the case.
    const wasUnlinked = queued && whose === 'case' && (await store.get(precautionRecord, other));
    check({ endPrecautionIds: !wasUnlinked && `Choose precautions of this ${whose}` });
  }
  for (const { id: each, mergedInto } of ending) {
    const precaution = await store.require(precautionRecord, mergedInto ?? each);
    const ended = cause
      ? await endedOn(precaution, cause, context)
      : { ...precaution, endDate: endBy(precaution, enteredAt) };
    if (precaution.active && ended.endDate !== precaution.endDate) await store.update(precautionRecord, ended);
  }
}

/** Those that a stay or a case ended follow it to its new date. With none, they run on as they did before. */
export async function moveEndOfPrecautions(
  personId: string,
  causeId: string,
  date: string | undefined,
  context: CommandContext,
): Promise<void> {
  const { store } = context;
  for (const precaution of beforeEnding(await store.find(precautionRecord, 'personId', personId), causeId))
    await store.keepUp(precautionRecord, date ? await endedOn(precaution, { id: causeId, date }, context) : precaution);
}

/** What a resolution ended stays ended once the case is open again, and does not follow the next resolution. */
export async function keepEndOfPrecautions(caseId: string, { store }: CommandContext): Promise<void> {
  for (const precaution of await store.find(precautionRecord, 'caseId', caseId))
    if (precaution.endedBy?.id === caseId) await store.keepUp(precautionRecord, { ...precaution, endedBy: null });
}
