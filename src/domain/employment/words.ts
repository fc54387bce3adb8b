import { field, wordsFor, type EntryWords } from '../edits/entry-words';
import { staffCategoryLabels } from '../people/person';
import { nameOf, unitsField } from '../people/words';
import { whereAndWhen, type WordsContext } from '../reference/words-context';
import { describeJob, employmentRecord } from './employment';
import { correctEmployment, deleteEmployment, recordEmployment } from './employment-commands';

const worded =
  (title: string) =>
  async (input: { id: string; personId?: string }, context: WordsContext): Promise<EntryWords> => {
    const spell = await context.store.get(employmentRecord, input.id);
    return {
      title: `${title} ${await nameOf(input.personId ?? spell?.personId, context)}`,
      ...whereAndWhen(spell, context, spell?.startDate ? 'From' : undefined, spell?.startDate),
      fields: [
        field.oneOf('facilityId', 'Facility', context.facilities),
        unitsField(context),
        field.oneOf('category', 'Category', staffCategoryLabels),
        field.plain('date', 'startDate', 'First day'),
        field.plain('date', 'endDate', 'Last day'),
      ].filter(({ path }) => path in input),
      standing: spell && describeJob(spell, context.places),
    };
  };

export const employmentWords = [
  wordsFor(recordEmployment, worded('Employment of')),
  wordsFor(correctEmployment, worded('Changes to the employment of')),
  wordsFor(deleteEmployment, worded('Deleting a spell of employment of')),
];
