import { catalogue } from './catalogue';
import type { RecordType } from './core/record';
import type { ImportKind } from './imports/kind';

const loaded = await Promise.all(
  [...catalogue.imports].map(async ([name, offer]) => [name, (await offer.load()).importKind as ImportKind] as const),
);

/** For the server, which alone reads spreadsheets into records. */
export const importKinds = new Map(loaded);

/** What the commands on a person's records look at. */
export const sharedReads = loaded.flatMap(([, { reads }]) => reads.shared ?? []);

export const readsOf = ({ reads: { own = [], shared } }: ImportKind): RecordType[] => [
  ...own,
  ...(shared ? sharedReads : []),
];
