import type { Id, Identified, RecordType, Stored } from '../../core/record';

/** The part of a record that is not an import's. */
export interface Handiwork<Fields extends Identified = Identified> {
  /** The record as a person or a feed last left it. */
  left: Stored<Fields>;
  /** An import had written it before that, so even a blank may be someone's decision. */
  isEdit: boolean;
}

/** What earlier imports wrote. */
export interface History {
  /** Undefined for a record that only imports have written. */
  handiwork<Fields extends Identified>(type: RecordType<Fields>, id: Id): Promise<Handiwork<Fields> | undefined>;
  /** The import that added each record of this kind, by the record's id. */
  origins(type: RecordType): Promise<Map<string, string>>;
}
