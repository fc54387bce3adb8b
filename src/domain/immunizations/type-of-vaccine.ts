import { wordsOf } from '../core/labels';
import { spelledAs } from '../list-matching/entries';
import { codeInWords } from '../lists/codes';
import type { List } from '../lists/list';
import { offered } from '../lists/pick-lists';
import { vaccineFacts } from './codes/vaccines';
import { immunizationTypeList } from './lists';

/** The type under which a vaccine counts toward coverage. */
export function immunizationTypeOf(types: List<'immunizationTypes'>, text = '', cvx?: string): string | undefined {
  const coded = Object.values(vaccineFacts).find((vaccine) => vaccine.cvx?.split(' ').includes(String(Number(cvx))));
  const disease = coded?.disease ?? codeInWords(immunizationTypeList, text);
  return (
    spelledAs(offered(types.entries), wordsOf(text))?.displayText ?? (disease ? types.labelFor(disease) : undefined)
  );
}
