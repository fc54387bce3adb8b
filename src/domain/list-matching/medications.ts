import { namesOf, wordsOf } from '../core/labels';
import { withGenericNames } from './brands';
import type { Choice } from './entries';
import { nicknameOf } from './nicknames';

/** The stems of international nonproprietary names, and the common antimicrobials that have none. */
const ANTIMICROBIAL =
  /\b(ce(f|ph)(?!alic|alg)\w{4,}|\w+(cillin|oxacin|mycin|micin|cycline|penem|conazole|nidazole|fungin|c[iy]clovir|amivir|vancin|zolid)|sulfa(meth|diaz|cet)\w+|rifa\w+|amikacin|aztreonam|colistin|polymyxin|bacitracin|methenamine|isoniazid|ethambutol|pyrazinamide|terbinafine|amphotericin|baloxavir|molnupiravir|chloramphenicol|nitrofurantoin|trimethoprim|fidaxomicin|remdesivir|nirmatrelvir)\b/;
/** Cancer drugs, and the name of a class. */
const LOOKALIKES = /\b(bleo|mito|dactino|plica)mycin\b|ozogamicin|\bcarbapenem\b/;

const respelled = (words: string): string =>
  words
    .replace(/\bclavulanic\b/, 'clavulanate')
    .replace(/\bpenicillin vk\b|phenoxymethylpenicillin/, 'penicillin v')
    .replace(/\bcefalexin\b/, 'cephalexin')
    .replace(/\bpip(eracillin)? tazo?\b/, 'piperacillin tazobactam')
    .replace(/\bco ?trimoxazole\b|\bsmx tmp\b|\btrimeth\w* sulfa\b/, 'trimethoprim sulfamethoxazole');

export type Antimicrobial<Entry> = { entry?: Entry; name: string };

/**
 * Finds the antimicrobial in a product's name, such as "Amoxicillin 250 MG / Clavulanate 125 MG Oral Tablet". Of the
 * entries whose every word is there, the longest is meant. One that the list lacks comes back with only a name.
 */
export function antimicrobialFinder<Entry extends Choice>(
  entries: readonly Entry[],
): (text: string) => Antimicrobial<Entry> | undefined {
  const known = entries
    .flatMap((entry) => {
      const pattern = nicknameOf(entry);
      const nickname = pattern ? new RegExp(`\\b(?:${pattern})\\b(?! (bid|dur|patch|spray))`) : undefined;
      return namesOf(entry).map((name, age) => ({ entry, words: wordsOf(name).split(' '), nickname, age }));
    })
    .filter(({ words }) => words.join() !== 'other')
    .toSorted((a, b) => b.words.length - a.words.length || a.age - b.age);
  function entryIn(plain: string): Entry | undefined {
    const present = new Set(plain.split(' '));
    return known.find(({ words, nickname }) => words.every((word) => present.has(word)) || nickname?.test(plain))
      ?.entry;
  }
  return (text) => {
    const written = respelled(wordsOf(text));
    const plain = withGenericNames(written);
    // A home may list a drug under its brand.
    const entry = entryIn(written) ?? entryIn(plain);
    if (entry) return { entry, name: entry.displayText };
    const [name] = (!LOOKALIKES.test(plain) && ANTIMICROBIAL.exec(plain)) || [];
    return name ? { name: name.charAt(0).toUpperCase() + name.slice(1) } : undefined;
  };
}
