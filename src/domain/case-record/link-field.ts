import { field, type TypedField } from '../edits/entry-words';
import { textOf } from '../lists/pick-lists';
import { undeleted } from '../people/about-person';
import type { WordsContext } from '../reference/words-context';
import { formatDate } from '../time/calendar';
import { caseRecord } from './case';

/** A result's, treatment's or precaution's link to one of its person's cases. */
export async function caseLinkField(personId: string | undefined, context: WordsContext): Promise<TypedField> {
  const cases = undeleted(await context.store.find(caseRecord, 'personId', personId ?? ''));
  const named = cases.map(({ id, siteId, onsetDate }) => ({
    id,
    displayText: `${textOf(context.sites, siteId)}, onset ${formatDate(onsetDate, context.settings.dateFormat)}`,
  }));
  return field.oneOf('caseId', 'Linked case', named);
}
