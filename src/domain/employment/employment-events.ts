import type { Reader } from '../core/store';
import { staffCategoryLabels } from '../people/staff-category';
import type { Places } from '../places/places';
import { describeJob, readEmployment } from './employment';

interface EmploymentEvent {
  date: string;
  kind: 'employment';
  title: string;
  detail: string;
}

/** For a person's timeline. A start that is not known has no place on it. */
export async function employmentEvents(store: Reader, personId: string, places: Places): Promise<EmploymentEvent[]> {
  return (await readEmployment(store, personId)).flatMap((spell) => {
    const what = [describeJob(spell, places), spell.category && staffCategoryLabels[spell.category]];
    const event = (date: string | null, title: string, assumed: boolean): EmploymentEvent[] => {
      const detail = [...what, assumed && 'date assumed'].filter(Boolean).join(' · ');
      return date ? [{ date, kind: 'employment', title, detail }] : [];
    };
    return [
      ...event(spell.startDate, 'Began work', spell.startAssumed),
      ...event(spell.endDate, 'Ended work', spell.endAssumed),
    ];
  });
}
