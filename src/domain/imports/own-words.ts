import { namesOf, wordsOf } from '../core/labels';
import type { Reader } from '../core/store';
import { offered } from '../lists/pick-lists';
import { readEntries } from '../lists/storage';
import type { ImportKind } from './kind';
import type { OwnWords } from './value-reader';

/** The names on the lists that this kind's fields choose from. */
export async function readOwnWords(store: Reader, kind: ImportKind): Promise<OwnWords> {
  const ownWords: OwnWords = {};
  for (const [field, { choices }] of Object.entries(kind.fields)) {
    const list = field === 'symptoms' ? field : choices;
    if (typeof list === 'string')
      ownWords[field] = new Set(
        offered(await readEntries(store, list))
          .flatMap(namesOf)
          .map(wordsOf),
      );
  }
  return ownWords;
}
