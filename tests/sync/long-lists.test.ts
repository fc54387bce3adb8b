import { expect, test } from 'vitest';
import { caseRecord } from '../../src/domain/case-record/case';
import { seenBy } from '../../src/domain/core/query';
import { SqlStore } from '../../src/server/database/sql-store';
import { accepted, openWard } from '../api/ward';
import { users } from '../support/clinic';

test('a long list that is kept between queries still follows the reader, and a rename', async () => {
  const ward = await openWard();
  await ward.openCase(await ward.admit(), { origin: 'Other' });
  const [stored] = await ward.database.read((sql) => new SqlStore(sql).all(caseRecord));
  const kept = Object.freeze(Array.from({ length: 600 }, (_, at) => ({ ...stored, id: String(at) })));
  const readBy = (user) =>
    ward.database.read((sql) => {
      const store = new SqlStore(sql);
      const all = async (type) => (type === caseRecord ? kept : store.all(type));
      const reader = { catalogue: store.catalogue, get: store.get.bind(store), find: store.find.bind(store), all };
      return seenBy(user, reader).all(caseRecord);
    });

  (await readBy(users.nurse)).length = 0;
  expect(await readBy(users.nurse)).toHaveLength(600);
  expect(await readBy({ ...users.nurse, facilityIds: [2] })).toEqual([]);
  expect((await readBy(users.nurse))[599].origin).toBe('Other');
  const origins = await accepted(ward.admin.get('/api/lists/caseOrigins'));
  const { id } = origins.find(({ displayText }) => displayText === 'Other');
  await accepted(ward.admin.put(`/api/lists/caseOrigins/${id}`, { displayText: 'Unsure' }));
  expect((await readBy(users.nurse))[599].origin).toBe('Unsure');
});
