import { expect, test } from 'vitest';
import { readPage } from '../../src/device/sync/read-page';
import { pageByColumn } from '../../src/server/sync/page-by-column';
import { accepted, errorsOf, keyed, observation, openWard, UNKNOWN_ID, verdict } from './ward';

const PULL = '/api/sync/pull';
const QUERY = '/api/sync/query';

const pull = (client, body) => accepted(client.post(PULL, body));
const patientsIn = ({ changes }) =>
  changes.filter(({ kind }) => kind === 'person').map(({ record }) => record.patientId);

test('starts a download for a pull with no body, and then gives only what has changed', async () => {
  const { nurse, admit } = await openWard();
  await admit({ patientId: '1' });
  const first = await pull(nurse);
  expect(first).toMatchObject({ restart: 'first', atHead: true, keptFacilityIds: [1], user: { username: 'nurse' } });
  expect(patientsIn(first)).toEqual(['1']);
  await admit({ patientId: '2' });
  expect(await pull(nurse, { cursor: first.cursor })).toMatchObject({
    restart: null,
    changes: [{ record: { patientId: '2' } }, { kind: 'stay' }],
  });
});

test('gives changes in the order of their commits, a page at a time', async () => {
  const { nurse, admit } = await openWard();
  const { cursor } = await pull(nurse);
  for (const patientId of ['3', '1', '2']) await admit({ patientId });
  const first = await pull(nurse, { cursor, limit: 4 });
  const second = await pull(nurse, { cursor: first.cursor, limit: 4 });
  expect([first, second].map((page) => [patientsIn(page), page.atHead])).toEqual([
    [['3', '1'], false],
    [['2'], true],
  ]);
});

test('gives the same records by column, and those that have gone as changes', async () => {
  const { nurse, admit } = await openWard();
  const { cursor } = await pull(nurse);
  await admit({ patientId: '1', firstName: 'Ann' });
  await admit({ patientId: '2', firstName: 'Ann' });
  const [plain, packed] = [await pull(nurse, { cursor }), await pull(nurse, { cursor, byColumn: true })];
  expect(packed.changes).toEqual([]);
  const people = packed.byColumn.find(({ kind }) => kind === 'person').columns;
  expect(people).toContainEqual({ name: 'patientId', values: ['1', '2'], picks: [0, 1] });
  expect(people).toContainEqual({ name: 'firstName', values: ['Ann'], picks: [0, 0] });
  expect(readPage(packed).changes).toEqual(plain.changes.toSorted((a, b) => a.kind.localeCompare(b.kind)));

  const gone = { kind: 'person', id: UNKNOWN_ID, record: null };
  expect(pageByColumn({ ...plain, changes: [gone, ...plain.changes] }).changes).toEqual([gone]);
});

test('restarts for other facilities, another schema or a commit that it does not know', async () => {
  const { admin } = await openWard();
  const { cursor } = await pull(admin);
  expect((await pull(admin, { cursor, facilityIds: [2] })).restart).toBe('scope');
  expect((await pull(admin, { cursor, schema: 2 })).restart).toBe('scope');
  expect((await pull(admin, { cursor: { ...cursor, commitId: UNKNOWN_ID } })).restart).toBe('restored');
});

test("keeps to the user's own facilities, whatever is asked for", async () => {
  const { as, admit } = await openWard();
  await admit();
  const page = await pull(as('outsider'), { facilityIds: [1] });
  expect([page.keptFacilityIds, patientsIn(page)]).toEqual([[2], []]);
});

test('tells what became of outstanding entries only at the head, and only to their author', async () => {
  const { nurse, as, queuedBy } = await openWard();
  await queuedBy('nurse').post('/api/handhygiene/observations', [observation], keyed('good'));
  await queuedBy('nurse').post('/api/handhygiene/observations', [{ ...observation, facId: 2 }], keyed('bad'));
  const outstanding = ['good', 'bad', 'unsent'];
  expect(await pull(nurse, { outstanding })).toMatchObject({
    applied: ['good'],
    refused: [{ entryId: 'bad', attempt: 1, problem: { code: 'facility-forbidden' } }],
  });
  expect(await pull(nurse, { outstanding, limit: 1 })).toMatchObject({ applied: [], refused: [] });
  expect(await pull(as('colleague'), { outstanding })).toMatchObject({ applied: [], refused: [] });
});

test.each([
  ['limit', { limit: 0 }],
  ['limit', { limit: 5001 }],
  ['cursor', { cursor: 'latest' }],
  ['cursor.position', { cursor: { position: -1, commitId: null, scope: '' } }],
  ['outstanding.0', { outstanding: [7] }],
  ['facilityIds', { facilityIds: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11] }],
  ['body', []],
])('names %s in a pull of %j', async (field, body) => {
  const { nurse } = await openWard();
  expect(Object.keys(await errorsOf(nurse.post(PULL, body)))).toEqual([field]);
});

test.each([
  ['name', { input: {} }],
  ['input', { name: 'people.search' }],
  ['sortBy', { name: 'people.search', input: { sortBy: 'shoeSize' } }],
])('names %s in a query of %j', async (field, body) => {
  const { nurse } = await openWard();
  expect(Object.keys(await errorsOf(nurse.post(QUERY, body)))).toEqual([field]);
});

test.each(['people.forget', 'person.create', 'constructor'])('finds no query called %s', async (name) => {
  const { nurse } = await openWard();
  expect(await verdict(nurse.post(QUERY, { name, input: {} }))).toBe('404 not-found');
});

test.each([PULL, QUERY])('gives a send token nothing at %s', async (path) => {
  const { queuedBy } = await openWard();
  expect(await verdict(queuedBy('nurse').post(path, { name: 'people.search', input: {} }))).toBe(
    '401 sign-in-required',
  );
});
