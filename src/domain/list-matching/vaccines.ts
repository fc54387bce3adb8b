import { wordsOf } from '../core/labels';
import { vaccineFacts } from '../lists/codes/immunizations';
import { codeInWords } from '../lists/codes/read-words';
import type { List } from '../lists/list';
import { offered } from '../lists/pick-lists';
import { spelledAs } from './entries';

/** The type under which a vaccine counts toward coverage. */
export function immunizationTypeOf(types: List<'immunizationTypes'>, text = '', cvx?: string): string | undefined {
  const coded = Object.values(vaccineFacts).find((vaccine) => vaccine.cvx?.split(' ').includes(String(Number(cvx))));
  const disease = coded?.disease ?? codeInWords('immunizationTypes', text);
  return (
    spelledAs(offered(types.entries), wordsOf(text))?.displayText ?? (disease ? types.labelFor(disease) : undefined)
  );
}
