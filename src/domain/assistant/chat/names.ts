import { infectionTypeList, siteList } from '../../case-record/lists';
import { workerTypeList } from '../../hand-hygiene/lists';
import { organismList } from '../../labs/lists';
import { nicknameOf } from '../../list-matching/nicknames';
import { codeWords } from '../../lists/codes';
import { medicationList } from '../../treatments/lists';
import { drugFamilies, organismFamilies } from '../chart-terms/families';
import type { Meaning, NameList, Vocabulary } from '../chart-terms/vocabulary';
import { FILLER } from './phrases';
import { plain } from './sentence';

/** A way to say one or more entries of a list. */
export interface Term {
  list: NameList;
  pattern: string;
  names: string[];
}

/** By list and code: what people say that an import must not take for the entry. */
const SPOKEN: Partial<Record<NameList, Record<string, string>>> = {
  organisms: {
    'influenza-b': '(?<=\\b(?:flu|influenza) a (?:and|or|vs|versus) )b',
    'varicella-zoster': 'shingles|zoster|vzv',
    'herpes-simplex': 'hsv',
    'haemophilus-influenzae': 'h (?:flu|influenzae?)',
    tuberculosis: 'tb|tuberculosis',
    'group-a-streptococcus': 'group a strep|strep a|i?gas',
    'streptococcus-pneumoniae': 'strep pneumo\\w*|pneumococc\\w+',
    'rhinovirus-enterovirus': 'rhino(?:virus)?|enterovirus',
    metapneumovirus: 'h?mpv|metapneumovirus',
    'candida-auris': '(?:c )?auris',
    cpe: 'cpe|cre',
    esbl: 'esbls?',
  },
  types: {
    'influenza-like': 'ilis?|(?:flu|influenza) like(?: illness(?:es)?| symptoms)?',
    'common-cold': 'colds?',
    'lower-respiratory': 'lrtis?|lower respiratory',
    'with-catheter': 'with (?:a )?catheters?',
    'without-catheter': 'without (?:a )?catheters?',
    cellulitis: 'cellulitis',
    conjunctivitis: 'pink ?eye',
    'oral-candidiasis': 'thrush',
  },
};

const declared = {
  sites: siteList,
  types: infectionTypeList,
  organisms: organismList,
  medications: medicationList,
  workerTypes: workerTypeList,
};

const spelled = (name: string): string => `${plain(name).replace(/s$/, '')}s?`;
const NO_SUBJECT = new Set(['other', 'unknown']);
const isSayable = (name: string): boolean => plain(name) !== '' && !NO_SUBJECT.has(plain(name));

function familyTerms(list: NameList, { meanings }: Vocabulary): Term[] {
  if (list === 'classes')
    return drugFamilies.map(([pattern, codes]) => ({
      list,
      pattern,
      names: meanings.medications.flatMap((each) => (codes.some((code) => code === each.code) && each.class) || []),
    }));
  // An organism with no code, such as a home's "Streptococcus agalactiae", joins by the first word of a name.
  const isOf = ({ code, name, formerNames }: Meaning, pattern: string, codes: string[]): boolean =>
    code === null
      ? [name, ...formerNames.map((former) => former.name)].some((each) =>
          new RegExp(`^(?:${pattern})\\b`).test(plain(each)),
        )
      : codes.includes(code);
  return (list === 'organisms' ? organismFamilies : []).map(([pattern, codes]) => ({
    list,
    pattern,
    names: meanings.organisms.filter((each) => isOf(each, pattern, codes)).map(({ name }) => name),
  }));
}

/** Today's names come first, then what a code or a family is called, then former names. */
export function termsOf(list: NameList, vocabulary: Vocabulary): Term[] {
  // People say "gastroenteritis" for the whole site.
  const meanings = list === 'classes' ? [] : vocabulary.meanings[list].filter(({ code }) => code !== 'gastroenteritis');
  const words = list === 'classes' ? {} : codeWords(declared[list]);
  const byCode = [...new Set(meanings.flatMap(({ code }) => code ?? []))].flatMap((code) => {
    const names = meanings.filter((each) => each.code === code).map(({ name }) => name);
    const first = words[code];
    return [first && isSayable(first) && spelled(first), nicknameOf({ code }), SPOKEN[list]?.[code]].flatMap(
      (pattern) => (pattern ? { list, pattern, names } : []),
    );
  });
  const named = (said: string, name: string): Term[] =>
    isSayable(said) ? [{ list, pattern: spelled(said), names: [name] }] : [];
  return [
    ...(list === 'classes' ? vocabulary.classes : meanings.map(({ name }) => name)).flatMap((name) =>
      named(name, name),
    ),
    ...byCode,
    ...familyTerms(list, vocabulary),
    ...meanings.flatMap(({ name, formerNames }) => formerNames.flatMap((former) => named(former.name, name))),
  ].filter(({ names }) => names.length > 0);
}

/** Of terms that fit the same words, the first is meant, with every group that it belongs to. */
export function meantBy(fitting: readonly Term[]): Pick<Term, 'list' | 'names'> | undefined {
  const [first] = fitting;
  const alike = fitting.filter(
    ({ list, names }) => list === first?.list && names.some((name) => first.names.includes(name)),
  );
  return first && { list: first.list, names: [...new Set(alike.flatMap(({ names }) => names))] };
}

/** A place goes by its name, or by a word of it that no other has. Places of one name go together. */
export function placePatterns(places: Vocabulary['facilities']): [ids: number[], pattern: string][] {
  const names = places.map(({ displayText }) => plain(displayText));
  return [...new Set(names)].filter(Boolean).map((name) => {
    const own = name
      .split(' ')
      .filter((word) => word.length > 3 && !FILLER.has(word) && !/^(home|house|care)$/.test(word));
    const unique = own.filter((word) => names.every((other) => other === name || !other.split(' ').includes(word)));
    return [
      places.filter((_, at) => names[at] === name).map(({ id }) => id),
      `(?:${[name, ...unique].join('|')})s?(?: (?:unit|wing|floor|home|building))?`,
    ];
  });
}
