import { areas } from './areas';
import { Catalogue } from './core/catalogue';

export const catalogue = new Catalogue(areas);

/** Every kind of record. The tables of both stores, and the feed, derive from these. */
export const recordTypes = catalogue.recordTypes;
