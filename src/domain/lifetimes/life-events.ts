import { caseRecord } from '../case-record/case';
import { precautionRecord } from '../cases/precaution';
import { stayKindLabels, stayRecord } from '../census/stay';
import type { Identified, RecordType, Stored } from '../core/record';
import { immunizationRecord } from '../immunizations/immunization';
import { labRecord } from '../labs/lab';
import { flagLabel } from '../people/flags';
import { personRecord } from '../people/person';
import type { Places } from '../places/places';
import { dateIn } from '../time/calendar';
import { treatmentRecord } from '../treatments/treatment';

/** Something dated that can only have happened in a person's lifetime. */
export interface LifeEvent {
  /** Tells it from the other events of its record. */
  key: string;
  date: string;
  /** What the commands that set it call it. */
  fields: string[];
  /** As in "Onset date cannot be…". */
  label: string;
  /** As in "their flag on 01-03-2026". */
  name: string;
  daysAfterDeath?: number;
  /** It may have been only a plan, so it does not stand in the way of an earlier death. */
  mayBePlanned?: boolean;
  isOnset?: boolean;
}

type Reading = (record: Stored, places: Places) => LifeEvent[];

function event(
  field: string,
  date: string | null,
  label: string,
  name: string,
  more?: Partial<LifeEvent>,
): LifeEvent[] {
  return date ? [{ key: field, fields: [field], date, label, name, ...more }] : [];
}

function reading<Fields extends Identified>(
  type: RecordType<Fields>,
  eventsOf: (record: Stored<Fields>, places: Places) => LifeEvent[],
): [RecordType, Reading] {
  return [type as RecordType, eventsOf as Reading];
}

const planned = { mayBePlanned: true };

/** Resolutions, results, reviews and the ends of things may all follow a death, so they are not here. */
export const lifeEvents = new Map([
  reading(personRecord, ({ flags }) =>
    flags
      .filter(({ active }) => active)
      .flatMap((flag) => event('startDate', flag.startDate, 'Start date', `${flagLabel(flag)} flag`, { key: flag.id })),
  ),
  reading(stayRecord, ({ date, dateAssumed, kind }) =>
    event('date', dateAssumed ? null : date, 'Date', `stay "${stayKindLabels[kind]}"`, {
      fields: ['admissionDate', 'date'],
    }),
  ),
  reading(caseRecord, ({ onsetDate, hospitalizedDate, isolationStart }) => [
    ...event('onsetDate', onsetDate, 'Onset date', 'case with onset', { isOnset: true }),
    ...event('hospitalizedDate', hospitalizedDate, 'Date hospitalized', 'admission to hospital'),
    ...event('isolationStart', isolationStart, 'Start date', 'isolation', planned),
  ]),
  reading(immunizationRecord, ({ date, description, declined }) =>
    event('date', date, 'Date', `${description} ${declined ? 'refusal' : 'dose'}`),
  ),
  // In an outbreak, someone who died in the night may be swabbed in the morning.
  reading(labRecord, ({ collectionDate }) =>
    event('collectionDate', collectionDate, 'Collection date', 'specimen collected', { daysAfterDeath: 1 }),
  ),
  reading(treatmentRecord, ({ startDate }) =>
    event('startDate', startDate, 'Start date', 'treatment starting', planned),
  ),
  reading(precautionRecord, ({ startDate, facilityId }, places) =>
    event('startDate', dateIn(startDate, places.timeZone(facilityId)), 'Start date', 'precaution starting', planned),
  ),
]);
