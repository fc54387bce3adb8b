import { wordsOf, type Labelled } from '../core/labels';
import { codeInWords } from '../lists/codes';
import type { List } from '../lists/list';
import { nicknameOf } from './nicknames';

export type Choice = Labelled & { code?: string | undefined };

/** The entry whose name has these words, or else once had them. */
export function spelledAs<Entry extends Choice>(entries: readonly Entry[], words: string): Entry | undefined {
  return (
    entries.find(({ displayText }) => wordsOf(displayText) === words) ??
    entries.find(({ formerNames }) => formerNames?.some(({ name }) => wordsOf(name) === words))
  );
}

/** The entry that a text spells, or is a usual other name for. */
export function entryIn<Entry extends Choice>(entries: readonly Entry[], text: string): Entry | undefined {
  const words = wordsOf(text);
  const bare = words.replace(/s$| (infections?|illness|outbreak)$/, '');
  const isNickname = (pattern: string | undefined): boolean =>
    pattern !== undefined && new RegExp(`^(?:${pattern})$`).test(bare);
  return (
    spelledAs(entries, words) ?? spelledAs(entries, bare) ?? entries.find((entry) => isNickname(nicknameOf(entry)))
  );
}

/** The same, as today's name, among entries or fixed choices. */
export function listed(choices: readonly (Choice | string)[], text: string): string | undefined {
  const entries = choices.map((choice, id) => (typeof choice === 'string' ? { id, displayText: choice } : choice));
  return entryIn(entries, text)?.displayText;
}

/** The route that a route's code, or a product's name, speaks of. */
export function routeIn(routes: List<'routes'>, text = ''): string | undefined {
  const code = codeInWords(routes.declared, text);
  return code ? routes.labelFor(code) : undefined;
}
