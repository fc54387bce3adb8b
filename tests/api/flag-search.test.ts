import { expect, test } from 'vitest';
import { flagWard, KPC, MRSA_BY_RESISTANCE } from './flag-ward';
import { accepted } from './ward';

const search = async (client, name, path = '/api/clients') =>
  (await accepted(client.get(`${path}?byFlag=true&sortBy=lastName&name=${name}`))).content;
const found = async ({ nurse }, name) => (await search(nurse, name)).map(({ lastName }) => lastName).join(' ');

test('finds people by a standing flag, under any name that it counts as', async () => {
  const ward = await flagWard();
  await ward.resident('Ames', { bedId: 1 }, { organism: 'MRSA' });
  await ward.resident('Baker', { unitId: 2, bedId: 4 }, MRSA_BY_RESISTANCE, { kind: 'catheter' });
  await ward.resident('Cole', {}, { organism: 'Staphylococcus aureus' }, { kind: 'suprapubic' });
  await ward.resident('Dunn', {}, KPC, { kind: 'wound', woundType: 'pressure' });
  await ward.resident('Eng', {}, { organism: 'Escherichia coli', resistance: ['esbl'] }, { kind: 'centralLine' });
  await ward.resident('Ford', {}, { organism: 'MRSA', endDate: '2026-03-09' }, { kind: 'catheter', active: false });
  await ward.resident('Gill', {}, { organism: 'Acinetobacter baumannii' });
  await ward.flag(await ward.hire(), { organism: 'MRSA' });
  const expected = {
    MRSA: 'Ames Baker',
    cpe: 'Dunn',
    ESBL: 'Eng',
    'E. coli': 'Eng',
    catheter: 'Baker Cole',
    'central line': 'Eng',
    wound: 'Dunn',
    'mrsa west': 'Baker',
    'mrsa catheter': 'Baker',
    'mrsa gill': '',
    // Part of a name is not the middle of an organism's, nor the first letters of a device's.
    ann: '',
    ca: '',
  };
  for (const [name, people] of Object.entries(expected))
    expect([name, await found(ward, name)]).toEqual([name, people]);

  const { id } = (await accepted(ward.admin.get('/api/lists/organisms'))).find(({ code }) => code === 'mrsa');
  await accepted(ward.admin.put(`/api/lists/organisms/${id}`, { displayText: 'SARM' }));
  expect([await found(ward, 'sarm'), await found(ward, 'mrsa')]).toEqual(['Ames Baker', 'Ames Baker']);
});

test.each(['/api/clients', '/api/infection/people'])(
  '%s says which flag matched, and puts names first',
  async (path) => {
    const ward = await flagWard();
    await ward.resident('Ames', {}, { organism: 'VRE' }, { kind: 'catheter' });
    await ward.resident('Young', { firstName: 'Catherine' }, { kind: 'catheter' });
    expect((await search(ward.nurse, 'cath', path)).map(({ lastName, foundBy }) => [lastName, foundBy])).toEqual([
      ['Young', undefined],
      ['Ames', ['Catheter']],
    ]);
  },
);

test('a search that does not ask for flags matches none', async () => {
  const ward = await flagWard();
  const ada = await ward.resident('Ames', {}, { organism: 'MRSA' });
  await ward.openCase(ada);
  const totals = async (name) => [
    await ward.count(`/api/clients?name=${name}`),
    (await accepted(ward.admin.post('/api/infection/search', { name }))).totalElements,
  ];
  expect([await totals('Ames'), await totals('MRSA')]).toEqual([
    [1, 1],
    [0, 0],
  ]);
});
