import type { List } from '../lists/list';
import { countAt, isSurelyPerMl, plainText } from './read-count';
import { EPONYM_ENDING, GENERA, GENUS_ENDING, NO_GENUS, NO_SPECIES, SPECIES, SPECIES_ENDING } from './tables/organisms';
import type { Kind, Term } from './tables/terms';
import { vocabulariesOf, type Vocabulary } from './vocabulary';

/** A word, or what is known without looking one up. */
type Token = string | Term;

const PIECE =
  /(?<time>\d{1,3}(?: ?- ?\d{1,3})? ?(?:h|hrs?|hours?|heures?|days?|jours?)\b|day \d\b|\(?ct(?: value)?[ :=]{0,3}\d\d(?:\.\d\d?)?\b\)?)|(?<amount>[1-4]\+|\+{2,4})|(?<numbered>(?:isolate|organism|isolat) ?#? ?\d\b(?![,.]\d)|(?<=^|\n)[1-9][.)] )|(?<word>[\p{L}\d]+)|(?<hyphen>(?<=[\p{L}\d])-(?=[\p{L}\d]))|(?<dash>(?<=\S) - (?=[\p{L}\d<>(]))|[^]/uy;

const marks = new Map<string, 'comma' | 'stop' | 'and' | 'or'>([
  ...[',', '(', ')'].map((mark) => [mark, 'comma'] as const),
  ...['.', ';', '\n', '!'].map((mark) => [mark, 'stop'] as const),
  ['&', 'and'],
  ['/', 'or'],
]);
const SPACE = /[ :*"“”_]/;
const ABBREVIATION = /^([cehkmps]|staph|strep|kleb|ps|diff|spp?|subsp|ssp|var|coag)$/;

function tokensOf(text: string): Token[] {
  const [plain, tokens] = [plainText(text), [] as Token[]];
  for (let at = 0; at < plain.length;) {
    const count = plain[at] === ' ' ? undefined : countAt(plain, at);
    // Without a unit, only a number that is written as counts are.
    const isCount =
      count?.hasUnit || (count?.count && isSurelyPerMl(count.count) && /,000|\^/.test(plain.slice(at, count.end)));
    if (count && isCount) {
      tokens.push(count.count ? { kind: 'count', count: count.count } : { kind: 'unknown' });
      at = count.end;
      continue;
    }
    PIECE.lastIndex = at;
    const { 0: piece = ' ', groups = {} } = PIECE.exec(plain) ?? {};
    at += piece.length;
    const last = tokens.at(-1);
    if (groups.word) tokens.push(piece);
    else if (groups.time ?? groups.numbered) tokens.push({ kind: 'filler' });
    else if (groups.amount) tokens.push({ kind: 'growth' });
    else if (groups.dash) tokens.push({ kind: 'comma' });
    else if (piece === '.' && typeof last === 'string' && ABBREVIATION.test(last)) continue;
    // A minus, a plus or a question mark may be the whole result.
    else if (!groups.hyphen && !SPACE.test(piece))
      tokens.push(piece === '+' ? piece : { kind: marks.get(piece) ?? 'unknown' });
  }
  return tokens;
}

interface Match {
  terms: Term[];
  end: number;
}

/** Only a name runs on over punctuation, as in "Streptococcus, group B" and "Influenza A/B". */
function longestAt(tokens: readonly Token[], start: number, vocabulary: Vocabulary): Match | undefined {
  let [node, match, gaps]: [Vocabulary | undefined, Match | undefined, number] = [vocabulary, undefined, 0];
  for (let at = start; node && at < tokens.length && gaps < 4; at++) {
    const token = tokens[at] ?? '';
    if (typeof token !== 'string' || token === '+') {
      if (token !== '+' && !['comma', 'or', 'and'].includes(token.kind)) break;
      gaps++;
      continue;
    }
    node = node.next.get(token);
    const kind = node?.terms?.[0]?.kind;
    if (
      node?.terms &&
      (gaps === 0 || kind === 'organism' || kind === 'resistance' || (tokens[start] as string).startsWith('toxin'))
    )
      match = { terms: node.terms, end: at + 1 };
  }
  return match;
}

const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
const isGenus = (word: string): boolean =>
  GENERA.includes(word) || (GENUS_ENDING.test(word) && !NO_GENUS.includes(word));
const RANK = /^(subspecies|subsp|ssp|serovar|serotype|serogroup|group|groupe|type|var)$/;

/** A genus with what follows it, so that an organism on no list is still read. */
function latinNameAt(tokens: readonly Token[], start: number, isPhrase: (at: number) => boolean): Match | undefined {
  const wordAt = (at: number): string => (typeof tokens[at] === 'string' ? tokens[at] : '');
  const isSpecies = (at: number): boolean =>
    (SPECIES_ENDING.test(wordAt(at)) || SPECIES.includes(wordAt(at))) &&
    !NO_SPECIES.test(wordAt(at)) &&
    !isGenus(wordAt(at)) &&
    !isPhrase(at);
  const isEponym = EPONYM_ENDING.test(wordAt(start)) && !isPhrase(start) && isSpecies(start + 1);
  if (!isGenus(wordAt(start)) && !isEponym) return undefined;
  const name = [capitalised(wordAt(start))];
  let end = start + 1;
  if (/^(species|spp?)$/.test(wordAt(end))) end++;
  else if (isSpecies(end)) name.push(wordAt(end++));
  for (let more = 3; more > 0; more--) {
    const isCode = /^([a-h]|[oh]?\d{1,3})$/.test(wordAt(end + 1));
    if (RANK.test(wordAt(end)) && (isCode || isSpecies(end + 1)))
      name.push(wordAt(end++), isCode ? wordAt(end++).toUpperCase() : wordAt(end++));
    else if (/^(complex|group)$/.test(wordAt(end))) name.push(wordAt(end++));
  }
  return { terms: [{ kind: 'organism', organism: { name: name.join(' ') } }], end };
}

function termsOf(text: string, vocabularies: readonly Vocabulary[]): Term[] {
  const [tokens, terms] = [tokensOf(text), [] as Term[]];
  const phrasesAt = (at: number): Match[] => vocabularies.flatMap((each) => longestAt(tokens, at, each) ?? []);
  for (let at = 0; at < tokens.length;) {
    const token = tokens[at] ?? '';
    const matches =
      typeof token === 'string' && token !== '+'
        ? [
            ...phrasesAt(at),
            latinNameAt(tokens, at, (next) => phrasesAt(next).some(({ terms: [term] }) => term?.kind !== 'organism')),
          ]
        : [];
    const longest = matches.reduce<Match | undefined>(
      (best, match) => (match && match.end > (best?.end ?? 0) ? match : best),
      undefined,
    );
    // "ESBL+" says no more than "ESBL".
    if (token === '+' && terms.at(-1)?.kind === 'resistance') {
      at++;
      continue;
    }
    terms.push(...(longest?.terms ?? [typeof token === 'string' ? { kind: 'unknown' as const } : token]));
    at = longest?.end ?? at + 1;
  }
  return terms;
}

/** What each word or phrase of a text means. */
export function scan(text: string, organisms: List<'organisms'>): Term[] {
  // A home may have listed "No growth" or "Rule out MRSA" among its organisms.
  const isOrganism = (name: string): boolean => {
    const kinds = new Set(scan(name, organisms).map(({ kind }) => kind));
    return (
      kinds.delete('unknown') && [...kinds].every((kind) => ['organism', 'filler', 'article', 'comma'].includes(kind))
    );
  };
  return termsOf(text, vocabulariesOf(organisms, isOrganism));
}

export function sentencesOf(terms: readonly Term[]): Term[][] {
  const sentences: Term[][] = [[]];
  for (const term of terms)
    if (term.kind === 'stop') sentences.push([]);
    else sentences.at(-1)?.push(term);
  return sentences.filter((sentence) => sentence.length > 0);
}

export const has = (terms: readonly Term[], ...kinds: Kind[]): boolean =>
  terms.some(({ kind }) => kinds.includes(kind));

/** The terms that shape a sentence. */
export const telling = (terms: readonly Term[]): Term[] =>
  terms.filter(({ kind }) => !['filler', 'article', 'method', 'for', 'remark'].includes(kind));
