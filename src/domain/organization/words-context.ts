import type { Reader } from '../core/store';
import type { Places } from './places';
import type { Reference } from './reference';

/** What the words for an outbox entry may look up. Any record may be missing: the entry can outlive its facility. */
export interface WordsContext extends Reference {
  places: Places;
  store: Reader;
}
