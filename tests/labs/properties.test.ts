import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fateLabels } from '../../src/domain/lab-reading/order';
import { readOrganismCell, readResultCell } from '../../src/domain/lab-reading/read-cells';
import { reportFields } from '../../src/domain/lab-reports/lab-report';
import { Message } from '../../src/server/hl7/message/message';
import { messagesIn } from '../../src/server/hl7/messages-in';
import { attachmentsIn } from '../../src/server/hl7/results/attachments';
import { ordersIn } from '../../src/server/hl7/results/orders';
import { message, pid } from '../support/hl7';
import { line, lists, note, order, reportsOf } from './reading';

const RUNS = { seed: 21, numRuns: Number(process.env.FUZZ_RUNS ?? 1500) };
const any = (list) => fc.constantFrom(...list.split('|'));

const organism = any(
  'E. coli|MRSA|VRE|ESBL|Staphylococcus aureus (MRSA)|E. coli ESBL|ESBL-producing Klebsiella pneumoniae|Salmonella spp.|Influenza A|Flu B|C. diff toxin|Aerococcus urinae|Candida auris|Group A strep|SARS-CoV-2 RNA|Gram negative rods|yeast|Salmonella or Shigella|Salmonella and Shigella',
);
const testName = any(
  'Culture|Organism identified|MRSA screen|Influenza A and B PCR|C. difficile toxin|Result|Salmonella culture|Zq9',
);
const found = any('detected|isolated|present|seen|found|identified|recovered|reactive|confirmed|positive');

const negated = fc
  .oneof(
    fc.tuple(
      any(
        'No|No evidence of|No growth of|Negative for|Culture is negative for|Not|Non|Non-|Without|Free of|Absence of|Absence de|Aucun|Pas de|Sans|Neither|Rule out|Kein|None of|Did not grow|Not positive for|Unable to isolate',
      ),
      organism,
      fc.option(found, { nil: '' }),
    ),
    fc.tuple(organism, any('|:|,|-|was|is|.|\\.br\\'), any('not|none|never|non|no longer|NOT|could not be|un-'), found),
    fc.tuple(
      organism,
      any('|:|,|-|was|.|\\.br\\'),
      any(
        'negative|neg|absent|ND|nil|none|no|no growth|excluded|ruled out|(-)|-|-ve|0|false|non détecté|négatif|absente|exclu|unlikely|✗|ei havaittu',
      ),
    ),
    fc.tuple(any('not|none|never|non|no|Nicht'), found),
    fc.tuple(any('No|Negative for|No growth of|Not isolated:'), organism, any(',|;|,\\.br\\|\\.br\\'), organism),
  )
  .map((parts) => parts.filter(Boolean).join(' '));

const isPositive = (report) => !report.doubt && report.results.some(({ result }) => result === 'positive');

test('a negation never gives a positive, in a feed or in a cell', () => {
  fc.assert(
    fc.property(testName, negated, any('|A|N'), (name, text, flag) => {
      // "E. coli, ESBL not detected" is a find of E. coli. None of these is: each denies the name as a whole.
      expect([text, reportsOf(order(name), line(name, text, { 8: flag })).some(isPositive)]).toEqual([text, false]);
      const cell = text.replace('\\.br\\', '\n');
      const named = readOrganismCell(cell, lists.organisms, false);
      expect([cell, named && (named.outcome ?? 'positive')]).not.toEqual([cell, 'positive']);
      expect([cell, readResultCell(cell, { named: undefined, test: name }, lists.organisms)?.outcome]).not.toEqual([
        cell,
        'positive',
      ]);
    }),
    RUNS,
  );
});

const words = fc
  .array(
    fc.oneof(
      organism,
      found,
      any('no|not|,|.|and|or|(|)|>100,000 CFU/mL|10^5|heavy growth|normal flora|ESBL|S|R|see note|pending|Y|21.4'),
      fc.string({ maxLength: 4, unit: any('a|Z|7|é|-|?|<') }),
    ),
    { maxLength: 6 },
  )
  .map((parts) => parts.join(' '));
const someSegment = fc.oneof(
  fc.record({ note: words }),
  fc.record({
    name: fc.oneof(testName, any('Colony count|Ciprofloxacin|ESBL|Gram stain|Comment|Source|Internal control|Sodium|')),
    value: words,
    fields: fc.record({
      2: any('ST|TX|CWE|NM|SN|DT|RP|'),
      4: any('|1|2'),
      8: any('|A|N|R|POS|NEG'),
      11: any('F|F|F|P|C|W|U|X|I|N|Q'),
    }),
  }),
  fc.record({ panel: any('|1|2') }),
);

test('every OBX and NTE of a microbiology order is kept, and is read, shown or set aside by a rule', () => {
  fc.assert(
    fc.property(fc.array(someSegment, { maxLength: 8 }), (drawn) => {
      const marks = [];
      const marked = (text) => `${text} ${marks[marks.push(`k${marks.length}x`) - 1]}`;
      // Half of the marks are in values, where they make a line unreadable, and half in names.
      const segments = drawn.map(({ note: text, panel, name, value, fields }, at) => {
        if (text !== undefined) return note(marked(text));
        if (panel !== undefined) return order('Susceptibility', { 26: `Culture^${panel}` });
        return at % 2 ? line(marked(name), value, fields) : line(name, marked(value.replace('^', '')), fields);
      });
      const reports = reportsOf(order('Urine culture'), ...segments);
      const lines = reports.flatMap((report) => report.lines);
      expect(marks.filter((mark) => !lines.some(({ text }) => text.includes(mark)))).toEqual([]);
      for (const report of reports) {
        expect(reportFields.pick({ lines: true, results: true, loose: true }).safeParse(report).error).toBeUndefined();
        const isAccountedFor = ({ fate, says }, at) => {
          const own = report.results.filter((result) => result.line === at);
          if (fate === 'unread') return Boolean(report.doubt);
          if (fate === 'result') return own.length > 0 && (report.doubt || says || own.every(({ result }) => result));
          return fate in fateLabels;
        };
        expect(report.lines.filter((each, at) => !isAccountedFor(each, at))).toEqual([]);
      }
    }),
    RUNS,
  );
});

test('damage to a message never makes the readers throw', () => {
  const whole = message(
    'ORU^R01',
    pid({ 5: 'C\\XF4\\t\\XE9\\^Ada' }),
    order('Urine culture'),
    line('Organism', '112283007^E. coli^SCT', { 2: 'CWE', 4: 1 }),
    note('ESBL \\T\\ more\\.br\\text'),
    line('Colony count', '>^100000', { 2: 'SN', 6: '{CFU}/mL' }),
    line('Report', '^application^pdf^Base64^JVBERi0xLjQK', { 2: 'ED' }),
    order('Susceptibility', { 26: 'Organism&x^1', 29: '^L-1' }),
    line('Ciprofloxacin', '>^4', { 2: 'SN', 8: 'R' }),
  );
  const edit = fc.tuple(
    fc.nat(whole.length),
    fc.nat(12),
    fc.string({ maxLength: 5, unit: fc.constantFrom(...'|^~\\&\rX0.é\0\ud800<OBX'.split('')) }),
  );
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 6 }), (edits) => {
      const text = edits.reduce((all, [at, cut, added]) => all.slice(0, at) + added + all.slice(at + cut), whole);
      for (const sent of [new Message(text), ...messagesIn(Buffer.from(text))]) {
        const rest = sent.segments.slice(2);
        expect(reportsOf(...rest.map((each) => each.text)).every(({ lines }) => Array.isArray(lines))).toBe(true);
        for (const { documents } of ordersIn(rest, sent.first(''), false))
          expect(attachmentsIn(documents).length).toBeLessThanOrEqual(documents.length);
      }
    }),
    RUNS,
  );
});
