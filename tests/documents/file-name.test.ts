import { expect, test } from 'vitest';
import { fileName, fileNameOf } from '../../src/domain/reports/file-name';
import { attachmentNamed } from '../../src/server/http/attachment';

test('names a file by report, place and period, and keeps accents', () => {
  const covers = { facility: 'Résidence Sainte-Thérèse', unit: 'Aile 2', period: '01/03/2026 to 31/03/2026' };
  expect(fileNameOf({ title: 'Infection Rates', covers }, 'xlsx')).toBe(
    'Infection Rates - Résidence Sainte-Thérèse, Aile 2 - 01-03-2026 to 31-03-2026.xlsx',
  );
  expect(fileNameOf({ title: 'PPE Information' }, 'pdf')).toBe('PPE Information.pdf');
});

test('leaves out what Windows forbids, and what would disguise a name', () => {
  expect(fileName(['..\\Plan: "A"?', '<East|West>*\r\n', 'a\u202Eb.'], 'pdf')).toBe('-Plan A - East West - a b.pdf');
  expect(fileName(['???'], 'pdf')).toBe('Report.pdf');
});

test('keeps the period however long the other names are', () => {
  const name = fileName(['É'.repeat(250), '🏠'.repeat(250), '01-03-2026 to 31-03-2026'], 'xlsx');
  expect(name).toMatch(/^É+ - (🏠)+ - 01-03-2026 to 31-03-2026\.xlsx$/u);
  expect(Buffer.byteLength(name)).toBeLessThan(200);
});

test('sends a name with accents both plainly and in UTF-8', () => {
  expect(attachmentNamed('Cases - East.xlsx')).toBe('attachment; filename="Cases - East.xlsx"');
  expect(attachmentNamed('Été 王.xlsx')).toBe(
    `attachment; filename="Ete _.xlsx"; filename*=UTF-8''%c3%89t%c3%a9%20%e7%8e%8b.xlsx`,
  );
});
