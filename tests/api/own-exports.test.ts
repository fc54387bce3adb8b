import { expect, test, vi } from 'vitest';
import { buildWorkbook } from '../../src/documents/workbook';
import { openImports } from './importing';
import { accepted } from './ward';

// The reader's thread exists only in a build.
vi.mock('../../src/server/imports/read-workbook-in-worker', async () => ({
  readWorkbookInWorker: (await import('../../src/domain/spreadsheets/tables/read-workbook')).readWorkbook,
}));

test("finds nothing new in the product's own exports", async () => {
  const { load, admin, admit, openUti, addLab, prescribe, observe, declare } = await openImports();
  const person = await admit();
  await openUti(person);
  await addLab(person, { susceptibilities: [{ medicationId: 1, result: 'R' }] });
  await prescribe(person);
  await observe([{}, {}, { otherMoments: [2], outcome: { outcome: 'Missed' } }]);
  await declare({ organism: ['Norovirus'] });
  await accepted(
    admin.post('/api/immunization', {
      clientId: person.id,
      description: 'RSV',
      date: '2026-03-01',
      declined: false,
      vaccineType: 'RSV',
    }),
  );
  for (const [kind, exporting, tally] of [
    ['cases', admin.post('/api/infection/table/export', {}), '1 unchanged'],
    ['labs', admin.get('/api/labs/table/export'), '1 unchanged'],
    ['immunizations', admin.get('/api/immunization/table/export'), '1 unchanged'],
    ['observations', admin.get('/api/hh/observations/export'), '3 unchanged'],
    ['treatments', admin.post('/api/analysis/medication-usage/export', {}), '1 unchanged'],
    ['outbreaks', admin.post('/api/outbreak/table/export', {}), '1 unchanged'],
  ]) {
    expect([kind, (await load(kind, buildWorkbook(await accepted(exporting)))).tally]).toEqual([kind, tally]);
  }
});

test("refuses the register's export, which has no column of dates", async () => {
  const { load, admin, admit } = await openImports();
  const { id } = await admit();
  for (const flag of [{ kind: 'organism', organism: 'MRSA' }, { kind: 'catheter' }, { kind: 'wound' }])
    await accepted(admin.post(`/api/clients/${id}/flags`, { ...flag, startDate: '2026-03-01' }));
  const workbook = buildWorkbook(await accepted(admin.get('/api/register/export')));
  for (const kind of ['carriers', 'devices', 'wounds'])
    expect(JSON.stringify(await load(kind, workbook))).toMatch(/No column was found for [^.]*startDate/);
  expect((await accepted(admin.get(`/api/clients/${id}`))).flags).toHaveLength(3);
});
