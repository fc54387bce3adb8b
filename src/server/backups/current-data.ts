import { hasDatabase, locationOf } from '../database/data-folder';
import { connect } from '../database/database';
import type { Sql } from '../database/tables';

/** Reads the data that a restore is about to replace, as it is. If that is missing or damaged, it is no obstacle. */
export async function fromCurrent<Result>(
  folder: string,
  read: (sql: Sql) => Promise<Result>,
): Promise<Result | undefined> {
  if (!hasDatabase(folder)) return undefined;
  const current = await connect(locationOf(folder)).catch(() => undefined);
  const result = await current?.read(read).catch(() => undefined);
  await current?.close();
  return result;
}
