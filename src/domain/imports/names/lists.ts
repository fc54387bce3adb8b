import { fold } from '../../core/matching';
import { nicknames } from '../../organization/nicknames';

/** Lower-case words with single spaces. */
export const wordsOf = (text: string): string => (fold(text).match(/[\p{L}\d]+/gu) ?? []).join(' ');

/** The name in the list that a text spells, or is a usual other name for. */
export function listed(names: readonly string[], text: string): string | undefined {
  const words = wordsOf(text);
  const bare = words.replace(/s$| (infections?|illness|outbreak)$/, '');
  return (
    names.find((name) => wordsOf(name) === words) ??
    names.find((name) => wordsOf(name) === bare) ??
    names.find((name) => Object.hasOwn(nicknames, name) && new RegExp(`^(?:${nicknames[name]})$`).test(bare))
  );
}

const routes: Record<string, RegExp> = {
  Eye: /ophthalmic|\beye\b/,
  Ear: /\botic\b/,
  Vaginal: /vaginal/,
  Topical: /topical|cream|ointment/,
  Inhaled: /inhal/,
  Intramuscular: /intramuscular|\bim\b/,
  Intravenous: /intravenous|\biv\b/,
  Oral: /\boral|\bpo\b|by mouth/,
};

/** The route that a route's code, or a product's name, speaks of. */
export function routeIn(text = ''): string | undefined {
  return Object.keys(routes).find((route) => routes[route]?.test(fold(text)));
}
