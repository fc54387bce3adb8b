import { namesOf, wordsOf } from '../core/labels';
import type { Code } from '../lists/define-list';
import type { List } from '../lists/list';
import { offered } from '../lists/pick-lists';
import { eitherInfluenza, namesByCode, otherNames, typesByCode } from './tables/organisms';
import { phrases } from './tables/phrases';
import { builtInOrganism, phrasesOf, type Organism, type Term } from './tables/terms';

/** Phrases, word by word. */
export interface Vocabulary {
  terms?: Term[];
  next: Map<string, Vocabulary>;
}

function add(vocabulary: Vocabulary, phrase: string, terms: Term[]): void {
  let node = vocabulary;
  for (const word of phrase.split(' ')) {
    const next = node.next.get(word) ?? { next: new Map() };
    node.next.set(word, next);
    node = next;
  }
  node.terms ??= terms;
}

const named = (organism: Organism): Term => ({ kind: 'organism', organism });

function builtIn(): Vocabulary {
  const vocabulary: Vocabulary = { next: new Map() };
  const addAll = (list: string, ...terms: Term[]): void => {
    for (const phrase of phrasesOf(list)) add(vocabulary, phrase, terms);
  };
  for (const [term, list] of phrases) addAll(list, term);
  const [a, b] = [named(builtInOrganism('influenza-a')), named(builtInOrganism('influenza-b'))];
  addAll(eitherInfluenza, a, { kind: 'or' }, b);
  for (const [code, list] of Object.entries(namesByCode) as [Code<'organisms'>, string][]) {
    addAll(list, named(builtInOrganism(code)));
    for (const name of phrasesOf(list))
      for (const typing of phrasesOf(typesByCode[code] ?? '').filter(Boolean)) {
        const type = typing.replace(/\b(virus|subtype|type|genogroup) /g, '').toUpperCase();
        add(vocabulary, `${name} ${typing}`, [named({ ...builtInOrganism(code), type })]);
      }
  }
  for (const [name, list] of Object.entries(otherNames)) addAll(list, named({ name }));
  return vocabulary;
}

let everyHomes: Vocabulary | undefined;
const homesOwn = new WeakMap<List<'organisms'>, Vocabulary>();

/** The built-in phrases, and then the organisms that this home has added to its list. */
export function vocabulariesOf(organisms: List<'organisms'>, isOrganism: (name: string) => boolean): Vocabulary[] {
  let own = homesOwn.get(organisms);
  if (!own) {
    homesOwn.set(organisms, (own = { next: new Map() }));
    const entries = offered(organisms.entries).filter(({ id }) => !organisms.is(id, 'other', 'unknown'));
    const names = entries.flatMap((entry) => namesOf(entry).map((name) => ({ name, label: entry.displayText })));
    for (const { name, label } of names.filter((each) => isOrganism(each.name)))
      add(own, wordsOf(name), [named({ name: label })]);
  }
  return [(everyHomes ??= builtIn()), own];
}
