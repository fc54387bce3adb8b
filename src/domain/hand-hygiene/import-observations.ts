import { Cells, codeReader, timeIn, yesOrNoIn } from '../imports/cells';
import { CREATED } from '../imports/corrections/ledger';
import type { ImportKind } from '../imports/kind';
import { placeMatcher } from '../imports/match-place';
import { readPlace } from '../imports/read-place';
import { shownRow } from '../imports/report';
import { entryIn } from '../list-matching/entries';
import type { ListEntry } from '../lists/pick-lists';
import { NO_TIME } from '../practice/sighting-rules';
import { readSettings } from '../settings/settings';
import { formatDate } from '../time/calendar';
import { instantAt } from '../time/wall-time';
import { observationColumns } from './import-columns';
import { EarlierObservations, minuteOf, observationChanges } from './import-corrections';
import { NOT_RECORDED, notRecorded } from './import-not-recorded';
import { ACTIONS, observationRecord, type Observation } from './observation';
import { recordObservations, updateObservation } from './observation-commands';

const readAction = codeReader({
  Rub: ['rub', 'handrub', 'hr', 'abhr', 'alcohol', 'sanitizer', 'gel'],
  Wash: ['wash', 'handwash', 'hw', 'soap', 'soapandwater'],
  Missed: ['missed', 'miss', 'none', 'noncompliant', 'notdone'],
});

/** By name, or by its place in the list, as in "Moment 2". */
function entryOrNumberIn(entries: readonly ListEntry[], text: string): ListEntry | undefined {
  return entryIn(entries, text) ?? entries[Number(/^(?:m|moment )?(\d\d?)$/i.exec(text)?.[1]) - 1];
}

/** A miss is stored as no seconds, which is no time for the rub or wash that replaces it. */
const timeTaken = ({ outcome }: Observation): number | null => (outcome.outcome === 'Missed' ? null : outcome.seconds);

export const importKind: ImportKind<keyof typeof observationColumns> = {
  fields: observationColumns,
  needs: [['collectionDate'], ['outcome']],
  saves: { record: observationRecord, listedBy: 'collectionDate' },
  reads: { own: [observationRecord] },
  calledBy: ['observerName'],
  async nameOf(id, store) {
    const seen = await store.get(observationRecord, id);
    return (
      seen && `${seen.observerName}'s observation of ${formatDate(seen.date, (await readSettings(store)).dateFormat)}`
    );
  },
  changes: observationChanges,
  async start(context, store, rows) {
    const { workerTypes, moments, units } = context.reference;
    const [places, matchPlace] = [context.reference.places, placeMatcher(units)];
    const earlier = await EarlierObservations.around(
      rows.flatMap(({ values }) => values.collectionDate ?? []),
      store,
    );
    const instants = new Map<string, number>();
    let methodNoted = false;

    function instantOf(date: string, time: string, written: string, zone: string): number {
      const key = `${date} ${time} ${written} ${zone}`;
      const hasZone = /^\d{4}-.*:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/.test(written);
      const instant = instants.get(key) ?? Date.parse(hasZone ? written : instantAt(date, time, zone));
      instants.set(key, instant);
      return instant;
    }

    return {
      draft(row) {
        const [cells, { values }] = [new Cells(row, context), row];
        const { observerName = 'Imported', assignedName, comments, facility, unit } = values;
        const { place, problems = [] } = readPlace(values, false, context, matchPlace);
        const [date, written = ''] = [cells.required('collectionDate') ?? '', row.timed?.collectionDate];
        const time = cells.read('time', timeIn, 'a time') ?? timeIn(written);
        const actionIn = (text: string): (typeof ACTIONS)[number] | undefined => {
          const done = yesOrNoIn(text) ?? (/^compliant$/i.test(text) || undefined);
          const message = `"${text}" names no method, so it was read as Rub.`;
          if (done && !methodNoted) cells.notes.push({ field: 'outcome', value: text, message });
          methodNoted ||= Boolean(done);
          return done === undefined ? readAction(text) : done ? 'Rub' : 'Missed';
        };
        const action = cells.required('outcome')
          ? cells.read('outcome', actionIn, 'Rub, Wash, Missed, Yes or No')
          : undefined;
        const outcome = { outcome: action ?? 'Missed', seconds: cells.number('seconds') ?? null };
        const worker = cells.read('workerType', (text) => entryOrNumberIn(workerTypes, text), 'a worker type');
        const readMoments = (): ListEntry[] | undefined => {
          const named = cells.list('moment').map((text) => entryOrNumberIn(moments, text));
          return named.every((each) => each !== undefined) ? named : undefined;
        };
        const [moment, ...others] = cells.read('moment', readMoments, 'a moment') ?? [];

        return {
          shown: shownRow({
            collectionDate: values.collectionDate,
            time,
            facId: place.facilityId,
            unitId: place.unitId,
            facility,
            unit,
            observerName,
            workerType: worker?.displayText ?? NOT_RECORDED,
            moment: moment?.displayText ?? NOT_RECORDED,
            outcome: action,
            seconds: outcome.seconds,
          }),
          problems: [...cells.problems, ...problems],
          notes: cells.notes,
          skip: yesOrNoIn(values.deleted) ? 'Deleted observations are left out.' : undefined,
          async save(ledger, review) {
            const { facilityId = 0 } = place;
            const zone = places.timeZone(facilityId);
            const sighting = {
              facilityId,
              unitId: place.unitId ?? (await notRecorded({ of: 'unit', facilityId }, ledger)),
              workerTypeId: worker?.id ?? (await notRecorded({ of: 'workerType', facilityId }, ledger)),
              momentId: moment?.id ?? (await notRecorded({ of: 'moment', facilityId }, ledger)),
              collectionDate: instantOf(date, time ?? NO_TIME, written, zone),
              observerName,
              outcome,
            };
            const ticked = cells.list('customTypes').map((type) => ({ type, checked: true }));
            const otherMoments = [...new Set(others.map(({ id }) => id))].filter((id) => id !== moment?.id);
            const remarks = { assignedName, comments };
            const like = await earlier.match({ ...sighting, ...remarks }, Boolean(time), ledger.store, review);
            const existing = like && (await ledger.store.get(observationRecord, like.id));
            if (existing) {
              const seconds = action === 'Missed' ? 0 : (outcome.seconds ?? timeTaken(existing));
              const wanted = {
                ...sighting,
                collectionDate: minuteOf(sighting) === minuteOf(existing) ? undefined : sighting.collectionDate,
                outcome: { ...outcome, seconds },
                otherMomentIds: moment && otherMoments,
                customTypes: ticked.length > 0 ? ticked : undefined,
                ...remarks,
              };
              // A file lists only the boxes that were ticked.
              const customTypes = existing.customTypes.filter(({ checked }) => checked);
              return review.correct(observationRecord, { ...existing, customTypes }, wanted, (changes) =>
                ledger.perform(updateObservation, {
                  ...changes,
                  workerType: changes.workerTypeId,
                  moment: changes.momentId,
                  otherMoments: changes.otherMomentIds,
                }),
              );
            }
            const observation = {
              ...sighting,
              workerType: sighting.workerTypeId,
              moment: sighting.momentId,
              otherMoments,
              customTypes: ticked,
              ...remarks,
            };
            await ledger.perform(recordObservations, { observations: [observation] });
            return CREATED;
          },
        };
      },
    };
  },
};
