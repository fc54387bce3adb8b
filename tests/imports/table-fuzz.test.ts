import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { importKinds } from '../../src/domain/all-import-kinds';
import { ImportError } from '../../src/domain/spreadsheets/import-error';
import { readAs, workbook } from './sample-files';

const SYMPTOMS = ['Vomiting', 'Diarrhea', 'Nausea', 'Fever', 'Chills', 'Headache'];

const lineList = fc.record({
  columns: fc.shuffledSubarray(SYMPTOMS, { minLength: 1 }),
  cases: fc.array(fc.record({ day: fc.integer({ min: 10, max: 28 }), has: fc.subarray(SYMPTOMS) }), {
    minLength: 1,
    maxLength: 5,
  }),
  marks: fc.constantFrom(['x', ''], ['✓', '-'], ['Y', 'N'], ['1', '0'], ['TRUE', 'FALSE'], ['oui', 'non']),
  title: fc.subarray([['Line list'], ['Facility:', 'Test Lodge'], ['']]),
  twoRows: fc.boolean(),
  total: fc.boolean(),
  margin: fc.subarray(['', '']),
  delimiter: fc.constantFrom(',', ';', '\t', undefined),
});

test('reads the same cases however a line list is laid out', async () => {
  const readsBack = fc.asyncProperty(
    lineList,
    async ({ columns, cases, marks, title, twoRows, total, margin, delimiter }) => {
      const rows = [
        ...title,
        ...(twoRows
          ? [
              ['Resident', 'Onset', 'Symptoms'],
              ['ID', 'Date', ...columns],
            ]
          : [['Resident ID', 'Onset date', ...columns]]),
        ...cases.map(({ day, has }, at) => [
          `${at + 1}`,
          `2026-02-${day}`,
          ...columns.map((name) => marks[has.includes(name) ? 0 : 1]),
        ]),
        ...(total ? [['Total', '', ...columns.map(() => '1')]] : []),
      ].map((cells) => [...margin, ...cells]);
      const file = await readAs(
        'cases',
        delimiter ? rows.map((row) => Papa.unparse([row], { delimiter })).join('\r\n') : workbook({ rows }),
      );
      expect(file.rows.map(({ values, problems }) => ({ ...values, problems }))).toEqual(
        cases.map(({ day, has }, at) => ({
          patientId: `${at + 1}`,
          onsetDate: `2026-02-${day}`,
          symptoms: SYMPTOMS.filter((name) => columns.includes(name) && has.includes(name)).join('; ') || undefined,
          problems: [],
        })),
      );
    },
  );
  await fc.assert(readsBack, { seed: 21, numRuns: 150 });
});

test('any jumble of cells gives rows with real dates, or a reason', async () => {
  const words =
    'ID|Name|Onset|Date|Day|Month|Year|Symptoms|Fever|Other|Died|Total|Result|Drug|x|?|(|"|2026-02-03|3/2/26|31 Feb|46056|38,5|||';
  const cell = fc.oneof(
    { arbitrary: fc.constantFrom(...words.split('|')), weight: 5 },
    fc.string({ unit: 'binary', maxLength: 6 }),
  );
  const headers = fc.constantFrom([], ['ID', 'Name', 'Onset', 'Date', 'Result', 'Drug', 'Vaccine', 'Fever', 'Died']);
  const table = fc.array(fc.array(cell, { maxLength: 9 }), { maxLength: 6 });
  const holds = fc.asyncProperty(fc.constantFrom(...importKinds.keys()), headers, table, async (kind, header, rows) => {
    const text = [header, ...rows].map((cells) => cells.join(';')).join('\n');
    const file = await readAs(kind, text).catch((error) =>
      error instanceof ImportError ? { rows: [] } : Promise.reject(error),
    );
    const dates = file.rows.flatMap(({ values }) =>
      Object.keys(values).flatMap((field) => (importKinds.get(kind).fields[field].date ? values[field] : [])),
    );
    expect(dates.map((date) => new Date(date).toJSON()?.slice(0, 10))).toEqual(dates);
  });
  await fc.assert(holds, { seed: 21, numRuns: 300 });
});
