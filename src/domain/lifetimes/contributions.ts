import { stayKindLabels, stayRecord } from '../census/stay';
import { writeRules } from '../core/command';
import { undeleted } from '../people/about-person';
import { flagLabel } from '../people/flags';
import { personRecord } from '../people/person';
import { checkLifetimes } from './check-lifetimes';
import { lifeEvent, withinLife, type Dated } from './life-events';

const flags: Dated<typeof personRecord> = {
  type: personRecord,
  eventsOf: (person) =>
    undeleted(person.flags).flatMap((flag) =>
      lifeEvent('startDate', flag.startDate, 'Start date', `${flagLabel(flag)} flag`, { key: flag.id }),
    ),
};

const stays: Dated<typeof stayRecord> = {
  type: stayRecord,
  eventsOf: ({ date, dateAssumed, kind }) =>
    lifeEvent('date', dateAssumed ? null : date, 'Date', `stay "${stayKindLabels[kind]}"`, {
      fields: ['admissionDate', 'date'],
    }),
};

export const contributions = [withinLife(flags, 1), withinLife(stays, 2), writeRules.add(checkLifetimes)];
