import { expect, test } from 'vitest';
import { read } from './sample-files';

const born = (texts, options = {}, header = 'DOB') =>
  read([`ID;Name;${header}`, ...texts.map((text, index) => `${index};A, B;${text}`)].join('\n'), options);
const datesOf = async (...args) => (await born(...args)).rows.map((row) => row.values.dateOfBirth);

// The serial numbers here are Python's (date(1938, 3, 25) - date(1899, 12, 30)).days, and the same from 1904-01-01.
test.each([
  '1938-03-25',
  '1938/3/25',
  '19380325',
  '25/03/1938',
  '3/25/1938 12:00:00 AM',
  '25.03.1938',
  '25-Mar-38',
  '25MAR1938',
  'Friday, March 25th, 1938',
  '25 mars 1938',
  'le vendredi 25 mars 1938 à 14 h 30',
  '１９３８-０３-２５',
  '1938-03-25T23:30:00-05:00',
  '1938-03-25T00:00:00.000Z',
  '13964',
  '13964.75',
])('reads %s', async (text) => {
  expect(await datesOf([text])).toEqual(['1938-03-25']);
});

test.each(['1938', '87', '1938-02-30', '31/31/1938', 'March 1938', '25 Mar', 'soon', '1938-03-25?'])(
  'rejects the row for %s',
  async (text) => {
    const [row] = (await born([text])).rows;
    expect(row.values.dateOfBirth).toBeUndefined();
    expect(row.problems).toEqual([{ field: 'dateOfBirth', message: expect.stringContaining(`"${text}"`) }]);
  },
);

test('settles day and month from the whole column', async () => {
  expect(await datesOf(['01/02/1940', '25/03/1938'])).toEqual(['1940-02-01', '1938-03-25']);
  expect(await datesOf(['01/02/1940', '03/25/1938'])).toEqual(['1940-01-02', '1938-03-25']);
  expect(await datesOf(['05/05/1940', '1940-01-02'])).toEqual(['1940-05-05', '1940-01-02']);
});

test('stops when the order is open, naming line and value', async () => {
  await expect(born(['1938-03-25', '01/02/1940'])).rejects.toThrow(/Line 3.*"01\/02\/1940"/);
  await expect(born(['25/03/1938', '03/25/1938', '01/02/1940'])).rejects.toThrow(/Line 4.*has both/);
});

test('takes the order from the user or the header', async () => {
  expect(await datesOf(['01/02/1940', '25/03/1938'], { dateOrder: 'mdy' })).toEqual(['1940-01-02', undefined]);
  expect(await datesOf(['01/02/1940'], {}, 'DOB (dd/mm/yyyy)')).toEqual(['1940-02-01']);
  expect(await datesOf(['28/02/01', '1940-01-02'], {}, 'DOB (yy/mm/dd)')).toEqual(['1928-02-01', '1940-01-02']);
});

test('says so when it takes the order from another column', async () => {
  const { rows, notes } = await read('ID;Name;DOB;Died\n1;A, B;25/03/1938;01/02/2024');
  expect(rows[0].values.dateOfDeath).toBe('2024-02-01');
  expect(notes).toMatchObject([{ line: 2, field: 'dateOfDeath', option: 'dateOrder' }]);
});

test('says which century and which date system it assumed', async () => {
  const { rows, notes } = await born(['1-Jan-25', '13964']);
  expect(rows[0].values.dateOfBirth).toBe('1925-01-01');
  expect(notes).toMatchObject([{ line: 2 }, { line: 3, option: 'dateSystem' }]);
  expect(await datesOf(['12502'], { dateSystem: '1904' })).toEqual(['1938-03-25']);
});
