import { undeleted } from '../people/about-person';
import { flagLabel } from '../people/flags';
import { onTimeline, type Events } from './timeline';

/** Flags are part of the person's own record, which is below the views. */
const flags: Events = ({ person }) =>
  Promise.resolve(
    undeleted(person.flags).flatMap((flag) => [
      { date: flag.startDate, title: `Flagged: ${flagLabel(flag)}` },
      ...(flag.endDate ? [{ date: flag.endDate, title: `Flag ended: ${flagLabel(flag)}` }] : []),
    ]),
  );

export const contributions = [onTimeline('flag', flags, 30)];
