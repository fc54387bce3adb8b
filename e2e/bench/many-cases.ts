import { join } from 'node:path';
import { v7 } from 'uuid';
import { applyWrites } from '../../src/domain/core/command';
import { appendCommit } from '../../src/server/commits/feed';
import { batches } from '../../src/server/database/batches';
import { SqlStore } from '../../src/server/database/sql-store';
import { openDatabase } from '../../src/server/upgrades/open-database';
import { recordsIn } from './data-sets';

const OF_A_CASE = new Set(['case', 'precaution', 'lab', 'treatment', 'note']);
const ID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g;

/**
 * Copies a stopped server's cases, with their precautions, results, treatments and notes, until there are enough. They
 * go to copies of its people, whose last names begin with "Copy". Gives how many cases there were, and are.
 */
export async function multiplyCases(folder, wantedCases, wantedPeople) {
  const all = await recordsIn(folder);
  const people = all.filter(({ type }) => type.kind === 'person');
  const clinical = all.filter(({ type }) => OF_A_CASE.has(type.kind));
  const before = clinical.filter(({ type }) => type.kind === 'case').length;
  const newIds = (rows) => rows.map(({ record }) => [record.id, v7()]);
  const copied = (rows, ids, changes) =>
    rows.map(({ type, record }) => ({
      type,
      after: { ...JSON.parse(JSON.stringify(record).replace(ID, (id) => ids.get(id) ?? id)), ...changes },
    }));

  const crowds = Array.from({ length: Math.ceil(wantedPeople / people.length) }, () => newIds(people));
  const copies = Math.ceil(wantedCases / before);
  const writes = [
    ...crowds.flatMap((ids, at) => copied(people, new Map(ids), { lastName: `Copy${at}` })),
    ...Array.from({ length: copies }, (_, at) =>
      copied(clinical, new Map([...crowds[at % crowds.length], ...newIds(clinical)])),
    ).flat(),
  ];
  const database = await openDatabase(join(folder, 'wardlight.sqlite'));
  for (const batch of batches(writes))
    await database.write(async (sql) => {
      await applyWrites(new SqlStore(sql), batch);
      await appendCommit(sql, batch);
    });
  await database.close();
  return [before, before * (copies + 1)];
}
