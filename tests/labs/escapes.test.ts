import { expect, test } from 'vitest';
import { Message } from '../../src/server/hl7/message/message';

const noteIn = (text, characterSet = '') =>
  new Message(`MSH|^~\\&|||||||ORU^R01|1|P|2.5.1||||||${characterSet}\rNTE|1||${text}`).first('NTE').prose(3);

test.each([
  ['a\\X0D0A\\b', '', 'a\r\nb'],
  ['a\\X0A\\b', '', 'a\nb'],
  ['a\\X09\\b\\X41\\', '', 'a\tbA'],
  ['d\\XE9\\tect\\XE9\\', '', 'détecté'],
  ['d\\XC3A9\\tect\\XC3\\\\XA9\\', '', 'détecté'],
  ['\\XA4\\', '8859/15', '€'],
  ['\\H\\Not\\N\\ detected\\.sp 2\\10\\S\\5 \\E\\ \\R\\', '', 'Not detected\n10^5 \\ ~'],
])('%s in "%s" is %j', (text, characterSet, expected) => {
  expect(noteIn(text, characterSet)).toBe(expected);
});

test.each([
  ['\\XE9\\', 'UNICODE UTF-8'],
  ['\\Z99\\', ''],
])('%s in "%s" is no text, and stays as it was sent', (text, characterSet) => {
  expect(noteIn(text, characterSet)).toBe(text);
});
