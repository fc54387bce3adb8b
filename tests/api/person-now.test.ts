import { describe, expect, test } from 'vitest';
import { latestResults } from '../../src/domain/labs/latest-results';
import { labResultList } from '../../src/domain/labs/lists';
import { List } from '../../src/domain/lists/list';
import { accepted, culture, openWard, verdict } from './ward';

/** Today is 10 March 2026, in the season that began on 1 July 2025. */
async function withAda() {
  const ward = await openWard();
  const { admin } = ward;
  const ada = await ward.admit({ bedId: 1, admissionDate: '2020-01-01' });
  const record = (description, date, fields) =>
    accepted(admin.post('/api/immunization', { clientId: ada.id, description, date, ...fields }));
  return {
    ...ward,
    ada,
    give: (description, date) => record(description, date, { declined: false, vaccineType: 'Unknown' }),
    decline: (description, date, declinedReason) => record(description, date, { declined: true, declinedReason }),
    vaccines: async ({ id } = ada) =>
      (await accepted(admin.get(`/api/clients/${id}/vaccines`))).map(({ description, state, record: last }) =>
        [description, state, last?.date, last?.declinedReason].filter(Boolean).join(' '),
      ),
  };
}

describe('vaccines due', () => {
  test('with no record, a resident lacks all three and staff the seasonal two', async () => {
    const { vaccines, hire } = await withAda();
    expect(await vaccines()).toEqual(['Influenza due', 'COVID-19 due', 'Pneumococcal due']);
    const staff = await hire();
    expect(await vaccines(staff)).toEqual(['Influenza due', 'COVID-19 due']);
  });

  test('a season begins on 1 July, but a pneumococcal dose of any date counts', async () => {
    const { vaccines, give } = await withAda();
    await give('Influenza', '2025-06-30');
    await give('COVID-19', '2025-07-01');
    await give('Pneumococcal', '2020-05-05');
    expect(await vaccines()).toEqual([
      'Influenza due 2025-06-30',
      'COVID-19 done 2025-07-01',
      'Pneumococcal done 2020-05-05',
    ]);
  });

  test('a refusal is no dose, and an earlier season’s contraindication stays in sight', async () => {
    const { vaccines, give, decline } = await withAda();
    await give('Influenza', '2023-10-01');
    await decline('Influenza', '2024-10-01', 'Medical contraindication');
    await decline('COVID-19', '2025-11-01', 'Already immunized');
    expect((await vaccines()).slice(0, 2)).toEqual([
      'Influenza due 2024-10-01 Medical contraindication',
      'COVID-19 declined 2025-11-01 Already immunized',
    ]);
  });

  test('agrees with the campaign through a refusal, a dose, a later refusal and a deletion', async () => {
    const { vaccines, give, decline, admin } = await withAda();
    const both = async () => [
      (await vaccines())[0].split(' ')[1],
      (await accepted(admin.get('/api/immunization/campaign?description=Influenza&season=2025'))).rows[0].state,
    ];
    expect(await both()).toEqual(['due', 'due']);
    await decline('Influenza', '2025-10-01', 'Other');
    expect(await both()).toEqual(['declined', 'declined']);
    const { id } = await give('Influenza', '2025-11-01');
    await decline('Influenza', '2025-12-01', 'Other');
    expect(await both()).toEqual(['done', 'done']);
    await accepted(admin.delete(`/api/immunization/${id}`));
    expect(await both()).toEqual(['declined', 'declined']);
  });

  test('they stay due on leave, and nothing is due after a discharge', async () => {
    const { vaccines, admin, ada } = await withAda();
    await accepted(admin.post(`/api/clients/${ada.id}/stays`, { kind: 'leave', date: '2026-03-01' }));
    expect(await vaccines()).toHaveLength(3);
    await accepted(admin.post(`/api/clients/${ada.id}/stays`, { kind: 'discharge', date: '2026-03-05' }));
    expect(await vaccines()).toEqual([]);
  });

  test('a staff member’s are hidden from those who may not see staff', async () => {
    const ward = await withAda();
    const { id } = await ward.hire();
    expect(await verdict(ward.nurse.get(`/api/clients/${id}/vaccines`))).toBe('404 not-found');
  });
});

test('the latest results keep a positive among its day’s negatives, and anything pending', async () => {
  const { admin, ada } = await withAda();
  const record = (collectionDate, result, organism = null) =>
    accepted(
      admin.post('/api/labs', {
        ...culture,
        clientId: ada.id,
        collectionDate,
        cultureDate: collectionDate,
        result,
        organism,
      }),
    );
  await record('2026-01-05', 'Positive', 'Escherichia coli');
  await record('2026-02-01', 'Pending');
  await record('2026-03-01', 'Positive', 'Escherichia coli');
  for (const day of ['01', '02', '03', '04']) await record(`2026-03-${day}`, day === '02' ? 'Refused' : 'Negative');
  await record('2026-03-02', 'Positive', 'Escherichia coli');
  const { content } = await accepted(admin.get(`/api/labs?clientId=${ada.id}`));
  const shown = latestResults(content, new List(labResultList, []));
  expect(shown.map(({ collectionDate, result }) => `${collectionDate} ${result}`)).toEqual([
    '2026-03-04 Negative',
    '2026-03-03 Negative',
    '2026-03-02 Positive',
    '2026-02-01 Pending',
  ]);
});
