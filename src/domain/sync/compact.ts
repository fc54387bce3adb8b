import type { Stored } from '../core/record';
import { lineageAfter } from '../core/staged-store';
import { compareText, found } from '../core/store';
import { writeInstant } from '../time/instants';
import { fromColumns, toColumns, type Columns } from './columns';

/**
 * Columns for small records that come by the ten thousand, whose stamps would outweigh the rest. Nothing is lost:
 * - `created` becomes the milliseconds since the record before, and each other time those since `created`;
 * - an id leaves out the beginning that it shares with the one before, and says how long that is;
 * - stamps that follow from the signatures are left out, and the signatures have columns of their own.
 */
export type CompactColumns = {
  name: string;
  values: unknown[];
  /** Without these, there is a value for each record. */
  picks?: number[];
  signatures?: CompactColumns;
}[];

type Time = string | number | null;

interface Signature {
  by: string;
  at: Time;
}

interface Row {
  id: string;
  idShared?: number;
  created: Time;
  createdBy: string;
  updated?: Time;
  updatedBy?: string;
  received: Time;
  lineage?: string;
  at?: Time;
  signatures?: Signature[];
  signatureCount?: number;
}

/** As they are if each write added one signature or, with none, if the record was written once. */
function usualStamps({ created, createdBy, signatures }: Row): Pick<Row, 'updated' | 'updatedBy' | 'lineage'> {
  const writes = signatures ?? [{ by: createdBy, at: created }];
  const lineage = writes.reduce((earlier, { at, by }) => lineageAfter(earlier, String(at), by), '');
  return { updated: writes.at(-1)?.at, updatedBy: writes.at(-1)?.by, lineage };
}

function convertTimes(row: Row, convert: (time: Time) => Time): void {
  row.received = convert(row.received);
  if (row.updated !== undefined) row.updated = convert(row.updated);
  if (row.at !== undefined) row.at = convert(row.at);
  if (row.signatures) for (const signature of row.signatures) signature.at = convert(signature.at);
}

/** Only of a text that would be written the same way again. */
function msOf(time: Time): number | undefined {
  const ms = Date.parse(String(time));
  return Number.isNaN(ms) || writeInstant(ms) !== time ? undefined : ms;
}

function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** Where most values differ, listing them all is shorter than pointing at each. */
const columnsOf = (rows: readonly object[]): CompactColumns =>
  toColumns(rows).map(({ name, values, picks }) =>
    values.length > rows.length / 2 && !picks.includes(-1)
      ? { name, values: picks.map((pick) => values[pick]) }
      : { name, values, picks },
  );

const rowsOf = (columns: CompactColumns): object[] =>
  fromColumns(columns.map(({ name, values, picks = [...values.keys()] }) => ({ name, values, picks })));

/** The records' ids are text. They come back in the order of those. */
export function toCompact(records: readonly Stored[]): CompactColumns {
  const signatures: Signature[] = [];
  let [lastId, lastCreated] = ['', 0];
  // Adding a field to a spread copy is many times slower than having it from the start.
  const rows = records
    .map((record) => Object.assign({ idShared: 0, signatureCount: undefined }, record) as Row)
    .toSorted((a, b) => compareText(a.id, b.id));
  for (const row of rows) {
    const [{ id, created }, usual, origin] = [row, usualStamps(row), msOf(row.created)];
    if (row.updated === usual.updated) row.updated = undefined;
    if (row.updatedBy === usual.updatedBy) row.updatedBy = undefined;
    if (row.lineage === usual.lineage) row.lineage = undefined;
    if (origin !== undefined) {
      row.signatures &&= row.signatures.map((signature) => ({ ...signature }));
      convertTimes(row, (time) => {
        const ms = time === created ? origin : msOf(time);
        return ms === undefined ? time : ms - origin;
      });
      [row.created, lastCreated] = [origin - lastCreated, origin];
    }
    row.idShared = sharedLength(id, lastId);
    [row.id, lastId] = [id.slice(row.idShared), id];
    signatures.push(...(row.signatures ?? []));
    [row.signatureCount, row.signatures] = [row.signatures?.length, undefined];
  }
  return columnsOf(rows)
    .filter(({ values }) => values.length > 0)
    .map((column) => (column.name === 'signatureCount' ? { ...column, signatures: columnsOf(signatures) } : column));
}

function fromCompact(columns: CompactColumns): Stored[] {
  const signatures = rowsOf(columns.flatMap((column) => column.signatures ?? [])) as Signature[];
  // Taking these two out of each record afterwards would cost more than all the rest.
  const isCount = ({ name }: { name: string }): boolean => name === 'idShared' || name === 'signatureCount';
  const counts = rowsOf(columns.filter(isCount)) as Row[];
  let [lastId, origin, taken] = ['', 0, 0];
  return (rowsOf(columns.filter((column) => !isCount(column))) as Row[]).map((row, at) => {
    const { idShared, signatureCount } = found(counts[at]);
    lastId = row.id = lastId.slice(0, idShared) + row.id;
    if (signatureCount !== undefined) row.signatures = signatures.slice(taken, (taken += signatureCount));
    if (typeof row.created === 'number') {
      const created = (row.created = writeInstant((origin += row.created)));
      convertTimes(row, (time) =>
        time === 0 ? created : typeof time === 'number' ? writeInstant(origin + time) : time,
      );
    }
    const usual = usualStamps(row);
    if (row.updated === undefined) row.updated = usual.updated;
    row.updatedBy ??= usual.updatedBy;
    row.lineage ??= usual.lineage;
    return row;
  }) as Stored[];
}

export function recordsOf(columns: CompactColumns, isCompact = false): Stored[] {
  return isCompact ? fromCompact(columns) : (fromColumns(columns as Columns) as Stored[]);
}
