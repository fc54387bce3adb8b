import fc from 'fast-check';
import { expect, test } from 'vitest';
import { adt, dose, pid, vxu } from '../support/hl7';
import { HL7, openFeed } from './feed';
import { accepted } from './ward';

const bo = { 3: '8~1234567890^^^ON^JHN', 5: 'Second^Bo' };
const events = 'A01 A02 A03 A04 A06 A07 A08 A11 A12 A13 A17 A21 A22 A24 A28 A29 A39 A40 A47 A52 A53'.split(' ');
const visit = fc.record({
  2: fc.constantFrom('I', 'I', 'I', 'E', ''),
  3: fc.constantFrom('', 'East', 'East^101^A', 'East^101^B', 'West^201^A'),
});
const admissions = fc
  .tuple(fc.constantFrom(...events), fc.integer({ min: 1, max: 9 }), visit, fc.constantFrom({}, bo))
  .map(([event, day, pv1, person]) =>
    [adt(event, `2026030${day}`, pv1, person), event === 'A17' ? `${pid(bo)}\rPV1||I|East^102^A` : 'MRG|8'].join('\r'),
  );
const doses = fc
  .record({
    3: fc.constantFrom('20260301', '20260302'),
    20: fc.constantFrom('', 'RE', 'NA'),
    21: fc.constantFrom('A', 'U', 'D'),
  })
  .chain((fields) => fc.constantFrom(dose('1', fields), dose('', fields)));
const odd = fc.oneof(
  fc.constantFrom(
    '',
    '""',
    '^^^',
    '~~',
    '&',
    '\\',
    '\\X00\\',
    '20261345',
    '00000000',
    '99991231235959+9999',
    'constructor',
  ),
  fc.constantFrom('__proto__', 'x'.repeat(3000), '\rPID', '\rRXA', '\rMRG'),
  fc.string({ unit: 'binary', maxLength: 8 }),
);

/** Puts odd values in place of some fields after the encoding characters. */
const damaged = fc
  .tuple(
    fc.oneof(
      admissions,
      admissions,
      fc.array(doses, { maxLength: 3 }).map((some) => vxu(some)),
    ),
    fc.array(fc.tuple(fc.nat(), odd), { maxLength: 3 }),
  )
  .map(([text, changes]) => {
    const fields = text.split(/(?=[|\r])/);
    for (const [at, value] of changes) fields[2 + (at % (fields.length - 2))] = `|${value}`;
    return fields.join('');
  });

test('any damaged message is answered, changes nothing unless it is applied, and can be shown if it waits', async () => {
  const { send, admin, rowsOf } = await openFeed();
  await send(adt('A01', '20260301', { 3: 'East^101^A' }));
  const commits = async () => (await rowsOf('commits')).length;
  await fc.assert(
    fc.asyncProperty(damaged, async (text) => {
      const before = await commits();
      const { status, body } = await admin.post(HL7, text, { 'content-type': 'text/plain' });
      // Bytes that are no text at all are refused as a request.
      expect(status === 200 ? String(body) : body.code).toMatch(/\rMSA\|A[AR]\|.*\r$|^bad-request$/s);
      const isApplied = status === 200 && String(body).endsWith('|OK\r');
      expect(isApplied || (await commits()) === before).toBe(true);
    }),
    { seed: 21, numRuns: 150, endOnFailure: true },
  );
  await accepted(admin.get(`${HL7}/waiting?size=150`));
});
