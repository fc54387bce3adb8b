import { expect, test } from 'vitest';
import { readAs, workbook } from './sample-files';

const casesIn = async (content, options = {}) =>
  (await readAs('cases', content, options)).rows.map((row) => row.values);
const csv = (rows) => rows.map((cells) => cells.join(';')).join('\n');

/** What each mark under one header comes to: the symptoms, or "unclear". */
async function marked(header, marks, options = {}) {
  const { rows } = await readAs(
    'cases',
    csv([['ID', 'Onset', header], ...marks.map((mark) => [7, '2026-02-03', mark])]),
    options,
  );
  return rows.map(({ values, problems }) => (problems.length > 0 ? 'unclear' : (values.symptoms ?? '')));
}

const form = [
  ['Gastroenteritis in Test Lodge'],
  ['Resident', '', 'Onset', '', 'Symptoms', '', '', 'Specimen', 'Outcome'],
  ['ID', 'Name', 'Date', 'Time', 'Diarrhoea', 'Emesis', 'Hiccups', 'Date', 'Date resolved'],
  ['7', 'Fable, Zoé', '2026-02-03', '07:15', 'x', '', 'x', '2026-02-04', '2026-02-06'],
  ['8', 'Mock, Abel', '2026-02-04', '21:00', '', 'x', '', '', ''],
];
const cases = [
  {
    patientId: '7',
    name: 'Fable, Zoé',
    onsetDate: '2026-02-03',
    onsetTime: '07:15',
    symptoms: 'Diarrhea; Hiccups',
    resolutionDate: '2026-02-06',
  },
  { patientId: '8', name: 'Mock, Abel', onsetDate: '2026-02-04', onsetTime: '21:00', symptoms: 'Vomiting' },
];
const withHeadings = (headings) => form.with(1, headings.split(','));
const tall = withHeadings('ID,Name,Onset,,Symptoms,,,Specimen,Date resolved').with(
  2,
  ',,Date,Time,Diarrhoea,Emesis,Hiccups,Date,'.split(','),
);

test.each(
  Object.entries({
    CSV: csv(form),
    'a workbook': workbook({ form }),
    'merged headings': workbook({ form }, ['A1:I1', 'A2:B2', 'C2:D2', 'E2:G2']),
    'headings written in every column': csv(
      withHeadings('Resident,Resident,Onset,Onset,Symptoms,Symptoms,Symptoms,Specimen,Outcome'),
    ),
    'headers two rows tall': csv(tall),
    'headers merged two rows tall': workbook({ tall }, ['A2:A3', 'B2:B3', 'C2:D2', 'E2:G2', 'I2:I3']),
    'both rows repeated on a second page': csv([...form.slice(0, 4), form[1], form[2], form[4]]),
    'a total row': csv([...form, ['Total', '2 cases', '', '', 1, 1, '1 (50%)']]),
  }),
)('reads two header rows: %s', async (_, content) => {
  expect(await casesIn(content)).toEqual(cases);
});

test('takes a second row of hints as part of the header', async () => {
  expect(await casesIn('ID,Onset,Fever\n,dd/mm/yyyy,Y/N\n7,03/02/2026,Y')).toEqual([
    { patientId: '7', onsetDate: '2026-02-03', symptoms: 'Fever' },
  ]);
});

test('does not take a first case for a second header row', async () => {
  const rows = await casesIn(
    'Name,Onset,Symptoms\nMock,3 Feb 2026,Cough; Fever; Chills; Headache; Nausea\nFable,4 Feb 2026,Fever',
  );
  expect(rows.map(({ name }) => name)).toEqual(['Mock', 'Fable']);
});

test("does not take the next of kin's name for the resident's", async () => {
  const list = 'Resident,,,Next of kin,\nID,Name,Onset,First name,Last name\n7,"Fable, Zoé",2026-02-03,Abel,Mock';
  expect(await casesIn(list)).toEqual([{ patientId: '7', name: 'Fable, Zoé', onsetDate: '2026-02-03' }]);
});

test.each([
  'x',
  'X',
  '✓',
  '✔️',
  '☑',
  'ü',
  '✗',
  'Y',
  'yes',
  '1',
  'TRUE',
  'oui',
  'O',
  'VRAI',
  '+',
  '2026-02-04',
  '4 Feb',
  'x3',
])('%s is a tick', async (mark) => expect(await marked('Nausea', [mark, ''])).toEqual(['Nausea', '']));

test.each(['N', 'no', '0', 'FALSE', 'non', 'FAUX', '-', '☐', 'N/A', ' '])('%s is no tick', async (mark) => {
  expect(await marked('Nausea', [mark])).toEqual(['']);
});

test.each(['?', 'U', 'unknown', 'maybe', '2', '9', '38.5', 'Y?', 'Y/N'])('%s is unclear', async (mark) => {
  expect(await marked('Nausea', [mark, 'Y'])).toEqual(['unclear', 'Nausea']);
});

test('is unsure of a cross beside check marks, and of an O beside crosses', async () => {
  expect(await marked('Nausea', ['✓', '✗', ''])).toEqual(['Nausea', 'unclear', '']);
  expect(await marked('Nausea', ['✓', 'x'])).toEqual(['Nausea', 'unclear']);
  expect(await marked('Nausea', ['X', 'O'])).toEqual(['Nausea', 'unclear']);
});

test('lets the user say what a mark means, or leave the symptoms out', async () => {
  expect(await marked('Nausea', ['1', '2', '?'], { values: { symptoms: { 2: 'No', '?': '' } } })).toEqual([
    'Nausea',
    '',
    '',
  ]);
  expect(await marked('Nausea', ['1', '2'], { map: { symptoms: '' } })).toEqual(['', '']);
});

test('reads a temperature as fever or none', async () => {
  expect(await marked('Temp (°C)', ['38.4', '38,0 °C', '101.2F', '36.8', '98.6', '3.85E+01', '37.5', '384'])).toEqual([
    'Fever',
    'Fever',
    'Fever',
    '',
    '',
    'Fever',
    'unclear',
    'unclear',
  ]);
});

test('counts episodes as the McGeer definitions do', async () => {
  expect(await marked('Diarrhea (# of episodes)', [0, 2, 3])).toEqual(['', 'One or two loose stools', 'Diarrhea']);
  expect(await marked('Vomiting episodes', [1, 2])).toEqual(['Vomited once', 'Vomiting']);
});

test.each([
  ['Fever ≥ 38°C', 'Fever'],
  ['Fever/abnormal temperature', 'Fever'],
  ['Vomiting (Y/N)', 'Vomiting'],
  ['New or worsening cough', 'Cough'],
  ['Cough (dry)', 'Dry cough'],
  ['Nausea/vomiting', 'Nausea or vomiting'],
  ['symptom_headache', 'Headache'],
  ['Diarrhée', 'Diarrhea'],
  ['Mal de gorge', 'Sore throat'],
  ['No fever', ''],
  ['Fever (resolved)', ''],
  ['Baked ham', ''],
])('a tick under "%s" gives "%s"', async (header, symptoms) => {
  expect(await marked(header, ['Y'])).toEqual([symptoms]);
});

test('joins ticks, written symptoms and unlisted ones, but no other question', async () => {
  const list =
    'ID;Onset;Symptoms;Fever;Hiccups;Vaccinated;Nausea;Other;Ate fish\n7;2026-02-03;Fever, Chills;Y;Y;Y;N;Dizzy;Y';
  const { rows, ignoredColumns } = await readAs('cases', list);
  expect([rows[0].values.symptoms, ignoredColumns]).toEqual([
    'Fever; Chills; Dizzy; Hiccups',
    ['Vaccinated', 'Ate fish'],
  ]);
});

test("reads a column for one of the home's own symptoms", async () => {
  const { rows } = await readAs('cases', 'ID,Onset,Hiccups\n7,2026-02-03,x', {}, { symptoms: new Set(['hiccups']) });
  expect(rows[0].values.symptoms).toBe('Hiccups');
});

test('reads dated hospital stays and deaths, and says which ticks it could not count', async () => {
  const list =
    'ID,Onset,Hospitalized,Date of death\n7,2026-02-03,2026-02-04,2026-02-09\n8,2026-02-03,Y,\n9,2026-02-03,N,';
  const { rows, notes } = await readAs('cases', list);
  expect(rows.map(({ values }) => [values.hospitalizedDate, values.outcome, values.resolutionDate].join())).toEqual([
    '2026-02-04,Deceased,2026-02-09',
    ',,',
    ',,',
  ]);
  expect(notes).toMatchObject([{ line: 3, field: 'hospitalizedDate' }]);
});

test('refuses more than 100 columns of symptoms', async () => {
  await expect(casesIn(`ID,Onset${',Fever'.repeat(101)}\n7,2026-02-03`)).rejects.toThrow('more than 100 columns');
});

test('keeps a case resolved when the resident died later', async () => {
  const { rows, notes } = await readAs('cases', 'ID,Onset,Died,Recovered\n7,2026-02-03,2026-03-20,2026-02-06');
  expect([rows[0].values.outcome, rows[0].values.resolutionDate, notes.length]).toEqual([undefined, '2026-02-06', 1]);
});

test('takes the time of onset from its date, unless it is midnight', async () => {
  const rows = await casesIn('ID,Date and time of onset\n7,2026-02-03 9:15 PM\n8,2026-02-03 00:00:00');
  expect(rows.map(({ onsetTime }) => onsetTime)).toEqual(['9:15 PM', undefined]);
});

test.each([
  ['N/V', 'Nausea or vomiting'],
  ['Wheezing', 'Wheezing'],
  ['Faiblesse', 'Weakness'],
  ['Dehydration', 'Dehydration'],
])('knows the column "%s" by itself', async (header, symptom) => {
  expect(await marked(header, ['x'])).toEqual([symptom]);
});

test('says which ticked columns it did not take for symptoms', async () => {
  const notesOn = async (text) => (await readAs('cases', text)).notes.map(({ message }) => message);
  const [initials, last, other] = [
    await notesOn('ID,Onset,V,D,N\n7,2026-02-03,Y,Y,N'),
    await notesOn('ID,Onset,Vomiting,Hiccups,Swab taken\n7,2026-02-03,x,x,x'),
    await notesOn('ID,Onset,Vomiting,Vaccinated,Seen\n7,2026-02-03,x,x,2026-02-04'),
  ];
  expect([initials, last, other]).toEqual([
    [expect.stringContaining('under "V", "D" were')],
    [expect.stringContaining('under "Hiccups" were')],
    [],
  ]);
});
