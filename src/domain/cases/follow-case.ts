import type { CaseFields } from '../case-record/case';
import type { CommandContext } from '../core/command';
import { derivedId } from '../core/fields';
import { endedWith } from '../edits/ended-by';
import { undeleted } from '../people/about-person';
import { readPlaces } from '../places/places';
import { earlier, later } from '../time/calendar';
import { instantAt } from '../time/wall-time';
import { moveEndOfPrecautions } from './end-precautions';
import { precautionRecord } from './precaution';
import { placedAtStart } from './precaution-commands';

/** What a correction of a case does to its precautions. */

/** Those that began at the onset move with it. One that had ended by the new onset is called off. */
export async function followOnset(before: CaseFields, after: CaseFields, context: CommandContext): Promise<void> {
  const { store, enteredAt } = context;
  if (before.onsetDate === after.onsetDate && before.onsetTime === after.onsetTime) return;
  const places = await readPlaces(store);
  const onsetOf = ({ onsetDate, onsetTime, facilityId }: CaseFields): string =>
    instantAt(onsetDate, onsetTime ?? '00:00', places.timeZone(facilityId));
  const [was, startDate] = [onsetOf(before), earlier(onsetOf(after), enteredAt)];
  for (const precaution of undeleted(await store.find(precautionRecord, 'caseId', before.id))) {
    if (precaution.startDate !== was || precaution.endDate === was) continue;
    const endDate = precaution.endDate && later(precaution.endDate, startDate);
    await store.keepUp(precautionRecord, await placedAtStart({ ...precaution, startDate, endDate }, store));
  }
}

const deletionOf = ({ id }: CaseFields): string => derivedId(id, 'deletion');

/** For a case that was opened for the wrong person. */
export async function callOffPrecautions(infection: CaseFields, { store }: CommandContext): Promise<void> {
  for (const precaution of undeleted(await store.find(precautionRecord, 'caseId', infection.id)))
    await store.update(
      precautionRecord,
      endedWith(precaution, deletionOf(infection), { endDate: precaution.startDate }),
    );
}

export function restorePrecautions(infection: CaseFields, context: CommandContext): Promise<void> {
  return moveEndOfPrecautions(infection.personId, deletionOf(infection), undefined, context);
}
