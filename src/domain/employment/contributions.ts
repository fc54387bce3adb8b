import { personAdded, personEdited, staffRules } from '../people/hooks';
import { firstEmployment, impliedEmployment } from './implied-employment';
import { settleWorkplaces } from './workplaces';

export const contributions = [
  staffRules.add(settleWorkplaces),
  personAdded.add(async (person, dates, context) => {
    if (person.personType === 'Staff') await firstEmployment(person, dates, context);
  }),
  personEdited.add(async (edit, context) => {
    if (edit.person.personType === 'Staff') await impliedEmployment(edit.before, edit.person, edit, context);
  }),
];
