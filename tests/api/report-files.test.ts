import { expect, test } from 'vitest';
import { withBlanks } from '../../src/domain/action-plans/answers';
import { NO_RATE_NOTICE } from '../../src/domain/analysis/rating';
import { fileNameOf } from '../../src/domain/reports/file-name';
import { withoutAdvice } from '../../src/domain/reports/for-readers';
import { pagesOf } from '../documents/pdf-pages';
import { startServer } from '../support/test-server';

const [from, to] = ['2026-01-01', '2026-02-28'];
const dates = {
  start: from,
  end: to,
  onsetDateFrom: from,
  onsetDateTo: to,
  prescriptionStartDateFrom: from,
  prescriptionStartDateTo: to,
};

test('names the file of each analysis by its title, its place and its period', async () => {
  const admin = (await startServer()).as('admin');
  const nameOf = async (slug, place) =>
    fileNameOf((await admin.post(`/api/analysis/${slug}/export`, { ...dates, ...place })).body, 'xlsx');
  const titles = {
    'case-frequency': 'Infection Case Frequency',
    'infection-rates': 'Infection Rates',
    'symptom-details': 'Symptom Details',
    'isolation-days': 'Isolation Days',
    'medication-usage': 'Medication Usage',
    'days-of-therapy': 'Days of Therapy',
    'immunization-rates': 'Immunization Rates',
  };
  for (const [slug, title] of Object.entries(titles))
    expect(await nameOf(slug, { facilityIds: [1] })).toBe(`${title} - Test Lodge - 01-01-2026 to 28-02-2026.xlsx`);
  expect(await nameOf('case-frequency', {})).toContain(' - 2 facilities - ');
  expect(await nameOf('case-frequency', { unitIds: [2] })).toContain(' - Test Lodge, West - ');
  expect(await nameOf('case-frequency', { unitIds: [1, 2] })).toContain(' - Test Lodge, 2 units - ');
});

test('prints no table and no chart for a home that has recorded nothing', async () => {
  const admin = (await startServer()).as('admin');
  const declared = { facId: 1, scope: 'Facility', typeValue: 'GI', declaredDate: '2026-03-09' };
  const { id } = (await admin.post('/api/outbreak', declared)).body;
  const answers = [
    await admin.post('/api/infection/report/export', {}),
    await admin.get('/api/hh/compliance/export'),
    await admin.post('/api/ppe/audit/compliance/export', {}),
    await admin.get('/api/treatment/time-outs/export'),
    await admin.post('/api/analysis/committee-report/export', {}),
    await admin.post(`/api/outbreak/${id}/line-list/export`, {}),
  ];
  for (const { body: report } of answers) {
    const texts = (await pagesOf(report)).flatMap((page) => page.texts);
    for (const { saidInstead } of report.tables) expect(texts).toContain(saidInstead);
    expect(texts.filter((text) => /^(Total|No data|0|n = 0)$/.test(text))).toEqual([]);
  }
});

test('tells a reader what is amiss, and not what to do about it', () => {
  expect(withoutAdvice(NO_RATE_NOTICE)).toMatch(/so some figures have no rate\.$/);
  expect(withoutAdvice('St. Anne has 0 resident days. Check its days.')).toBe('St. Anne has 0 resident days.');
  expect(withBlanks('<p>Staff will be taught by <strong>[Fill in: date]</strong>.</p>')).toBe(
    '<p>Staff will be taught by <strong>________ (date)</strong>.</p>',
  );
});
