import { wordsOf } from '../../core/labels';
import { vaccineFacts } from '../../organization/codes/immunizations';
import { codeInWords } from '../../organization/codes/read-words';
import type { List } from '../../organization/lists/list';
import { offered } from '../../organization/pick-lists';
import { spelledAs } from './lists';

/** The type under which a vaccine counts toward coverage. */
export function immunizationTypeOf(types: List<'immunizationTypes'>, text = '', cvx?: string): string | undefined {
  const coded = Object.values(vaccineFacts).find((vaccine) => vaccine.cvx?.split(' ').includes(String(Number(cvx))));
  const disease = coded?.disease ?? codeInWords('immunizationTypes', text);
  return (
    spelledAs(offered(types.entries), wordsOf(text))?.displayText ?? (disease ? types.labelFor(disease) : undefined)
  );
}
