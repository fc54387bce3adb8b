import { wordsOf } from '../../core/labels';
import { hasText } from '../tables/sheet';
import { isHint, looksLikeData, withoutHint } from './header-key';

/** Below these, "Name" is not the resident's. */
const SOMEONE_ELSE = /next of kin|emergency contact|power of attorney|decision maker|personne a (contacter|joindre)/;
const SYMPTOMS = /^((clinical|new|gi|enteric|respiratory|signs?|signes|and|et) )*symptome?s?\b(?! (onset|resol|end))/;

/** A title has a row to itself, and a value is no heading. */
export const mayBeOneHeader = (upper: readonly string[], lower: readonly string[]): boolean =>
  upper.slice(1).some(hasText) && !looksLikeData(lower);

/**
 * One header for each column. A heading stands over the columns up to the next one, which is all that a CSV file
 * keeps of merged cells. It joins the name below only where it adds a meaning: "Onset" over "Date".
 */
export function joinHeaders(
  upper: readonly string[],
  lower: readonly string[],
  isKnown: (header: string) => boolean,
): string[] {
  let heading = '';
  return Array.from({ length: Math.max(upper.length, lower.length) }, (_, column) => {
    const [above, name] = [upper[column]?.trim() ?? '', lower[column]?.trim() ?? ''];
    heading = above || heading;
    if (!name || name === above) return above;
    const joined = `${heading} ${name}`.trim();
    if (isKnown(joined) && (above || !isHint(name))) return joined;
    if (SOMEONE_ELSE.test(wordsOf(heading)) || (above && isHint(name))) return joined;
    if (isKnown(name)) return name;
    if (/^(date|time|heure)$/i.test(withoutHint(name).trim())) return joined;
    return SYMPTOMS.test(wordsOf(heading)) ? `Symptom: ${name}` : name;
  });
}
