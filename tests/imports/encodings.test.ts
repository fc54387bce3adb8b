import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ImportError } from '../../src/domain/spreadsheets/import-error';
import { decodeText } from '../../src/domain/spreadsheets/tables/decode-text';
import { messagesIn } from '../../src/server/hl7/messages-in';

// From Microsoft's table of code page 1252. The other letters used here are where Latin-1 has them.
const notLatin1 = { '’': '\x92', Š: '\x8a', œ: '\x9c', Ž: '\x8e' };
const encoders = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'big-endian UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'UTF-16 with no mark': (text) => Buffer.from(text, 'utf16le'),
  'big-endian UTF-16 with no mark': (text) => Buffer.from(text, 'utf16le').swap16(),
  'Windows-1252': (text) =>
    Buffer.from(
      text.replace(/[’ŠœŽ]/g, (letter) => notLatin1[letter]),
      'latin1',
    ),
};
const names = ['Zoé', 'O’Fable', 'Šimon', 'Lecœur', 'Žofia', 'Michèle', 'Peña', 'RENÉ', 'Abel'];
const files = [
  (name) => `ID,Name\n1,${name}`,
  (name) => `ID,Name,Notes\n1,${name},in the dining room at the time of the onset and then in the hospital\n`,
  (name) => `id,prezime,ime\n1,Mockowski,${name}\n2,Fablewicz,Stanislaw\n`,
  (name) => `ID,DOB,Name\n${'10001,1938-03-25,\n'.repeat(9)}2,1940-01-01,${name}\n`,
  (name) => `MSH|^~\\&|LAB|X|W|H|20260101||ADT^A01|1|P|2.5\rPID|1||7||${name}^A\r`,
];

test.each(Object.entries(encoders))('reads short files with one accent in %s', (_, encode) => {
  const texts = files.flatMap((file) => names.map(file));
  expect(texts.map((text) => decodeText(encode(text)).text)).toEqual(texts);
});

test.each(['UTF-8', 'Windows-1252'])('finds the one accent at the end of a long file in %s', (encoding) => {
  const text = `${'1,Mock,1938-03-25\n'.repeat(20_000)}2,Zoé,\n`;
  expect(decodeText(encoders[encoding](text)).text.slice(-7)).toBe('2,Zoé,\n');
});

test('says when it took a file for Windows-1252', () => {
  const notesOn = (text) => decodeText(encoders['Windows-1252'](text)).notes;
  expect([notesOn('1,Zoé,Fable'), notesOn('1,Zoe,Fable'), notesOn('')]).toMatchObject([
    [{ option: 'encoding' }],
    [],
    [],
  ]);
});

test.each([
  ['macintosh', 'Zo\x8e,', 'Zoé,'],
  ['iso-8859-2', '\xa3ucja', 'Łucja'],
  ['latin1', 'O\x92Fable', 'O’Fable'],
  ['UTF-8', '\xef\xbb\xbfZo\xc3\xa9', 'Zoé'],
])('reads a file that is said to be %s', (encoding, bytes, text) => {
  expect(decodeText(Buffer.from(bytes, 'latin1'), encoding)).toEqual({ text, notes: [] });
});

test('refuses bytes that are not in the named encoding', () => {
  expect(() => decodeText(Buffer.from('Zoé,Fable', 'latin1'), 'utf-8')).toThrow('encoding "utf-8"');
});

test.each(['UTF-8', 'Windows-1252'])('reads short HL7 messages in %s inside frames and padding', (encoding) => {
  const framed = names.map((name) => `\x0b${files.at(-1)(name)}\x1c\r\0\0\0\0`).join('\x0b');
  const messages = messagesIn(encoders[encoding](`\x0bBHS|^~\\&\x1c\r${framed}\x1a`));
  expect(messages.map((message) => message.first('PID').at(5))).toEqual(names);
});

test('reads a control character in an HL7 escape as nothing', () => {
  const [message] = messagesIn(Buffer.from(files.at(-1)('Zo\\X00E9\\ \\X01\\Fable')));
  expect(message.first('PID').at(5)).toBe('Zoé Fable');
});

test('keeps an HL7 escape that spells no text', () => {
  const [message] = messagesIn(Buffer.from(files.at(-1)('\\X255044462D\\')));
  expect(message.first('PID').at(5)).toBe('\\X255044462D\\');
});

test('asks for the encoding of a file that begins as a picture does', () => {
  const bytes = Buffer.from('BMI,Name\n21,Zoé');
  expect(() => decodeText(bytes)).toThrow(expect.objectContaining({ option: 'encoding' }));
  expect(decodeText(bytes, 'utf-8').text).toBe('BMI,Name\n21,Zoé');
});

test('gives text or a reason for any bytes', () => {
  const textOrReason = (bytes) => {
    try {
      return decodeText(bytes).text;
    } catch (error) {
      return error instanceof ImportError && error.message;
    }
  };
  const givesText = (bytes) => {
    expect(textOrReason(bytes)).toBeTypeOf('string');
  };
  fc.assert(fc.property(fc.uint8Array({ maxLength: 200 }), givesText), { seed: 1252, numRuns: 200 });
});
