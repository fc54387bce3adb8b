import { readStays } from '../census/stay';
import type { Reader } from '../core/store';
import { readEmployment } from '../employment/employment';
import type { PersonFields } from '../people/person';
import { addDays } from '../time/calendar';
import type { LifeEvent } from './life-events';

/** An infection may come with someone, but an onset further back than this is a mistyped year. */
const DAYS_BEFORE_ADMISSION = 366;

/** A date in a person's life that their other dates must fit. */
export interface Limit {
  /** The date, if one was given. */
  read: (person: PersonFields, store: Reader) => Promise<string | null> | string | null;
  excludes: (limit: string, event: LifeEvent) => boolean;
  fields: string[];
  label: string;
  /** Where an event cannot lie, said of the event, and then of this date. */
  ofEvent: string;
  ofLimit: string;
  /** As in "Ada Lovell was born on". */
  happened: string;
  sparesPlans?: boolean;
}

const isLongBefore: Limit['excludes'] = (arrival, { date, isOnset = false }) =>
  isOnset && date < addDays(arrival, -DAYS_BEFORE_ADMISSION);

export const limits: Limit[] = [
  {
    read: ({ dateOfBirth }) => dateOfBirth,
    excludes: (birth, { date }) => date < birth,
    fields: ['dateOfBirth'],
    label: 'Date of birth',
    ofEvent: 'before the date of birth',
    ofLimit: 'after',
    happened: 'was born',
  },
  {
    read: ({ dateOfDeath }) => dateOfDeath,
    excludes: (death, { date, daysAfterDeath = 0 }) => date > addDays(death, daysAfterDeath),
    fields: ['date', 'dateOfDeath'],
    label: 'Date of death',
    ofEvent: 'after the date of death',
    ofLimit: 'before',
    happened: 'died',
    sparesPlans: true,
  },
  {
    async read({ id }, store) {
      const [first] = await readStays(store, id);
      return first?.kind === 'admit' && !first.dateAssumed ? first.date : null;
    },
    excludes: isLongBefore,
    fields: ['date'],
    label: 'The first admission',
    ofEvent: 'over a year before the first admission',
    ofLimit: 'over a year after',
    happened: 'was admitted',
  },
  {
    async read({ id, personType }, store) {
      const spells = personType === 'Staff' ? await readEmployment(store, id) : [];
      const starts = spells.map(({ startDate, startAssumed }) => (startAssumed ? '' : (startDate ?? '')));
      return starts.toSorted()[0] || null;
    },
    excludes: isLongBefore,
    fields: ['hireDate', 'startDate'],
    label: 'The first day of employment',
    ofEvent: 'over a year before the first day of employment',
    ofLimit: 'over a year after',
    happened: 'was hired',
  },
];
