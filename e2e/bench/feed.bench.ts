import { line, note, order } from '../../tests/labs/reading';
import { message, pid } from '../../tests/support/hl7';
import { admit, expect, test } from '../support/fixtures';
import { compare, medians } from './results';

const MIB = 2 ** 20;
const collected = new Date(Date.now() - 86_400_000).toISOString().slice(0, 10).replaceAll('-', '');
let sent = 0;

const culture = () => [order('Urine culture', { 3: `B-${++sent}`, 7: collected }), line('Organism', 'E. coli')];
const pdfOf = (bytes) => Buffer.from(`%PDF-1.4 ${sent}`.padEnd(bytes)).toString('base64');

/** Each makes a message with that share of its whole size. */
const shapes = {
  'a document': (share) => [
    ...culture(),
    line('Report', `^application^pdf^Base64^${pdfOf(11 * MIB * share)}`, { 2: 'ED' }),
  ],
  notes: (share) => [
    ...culture(),
    ...Array.from({ length: 200 * share }, () => [
      line('Comment', ''),
      note('Read by the day shift. '.repeat(800)),
    ]).flat(),
  ],
  orders: (share) => Array.from({ length: 100 * share }, culture).flat(),
};

test('a lab message takes time in proportion to its size', async ({ api, server }) => {
  const { accessToken } = await api('POST', '/api/auth/login', { username: 'demo.admin', password: 'wardlight-demo' });
  for (const [name, shape] of Object.entries(shapes)) {
    const timed = (share) => async () => {
      const { patientId } = await admit(api, 'Ada Lovell');
      const body = message('ORU^R01', pid({ 3: patientId, 7: '' }), ...shape(share));
      const start = performance.now();
      const headers = { authorization: `Bearer ${accessToken}` };
      const answer = await fetch(`${server.url}/api/integration/hl7`, { method: 'POST', headers, body });
      expect(await answer.text()).toContain('MSA|AA');
      return performance.now() - start;
    };
    const { whole, quarter } = await medians({ whole: timed(1), quarter: timed(0.25) });
    compare(undefined, `A lab message with ${name}, against a quarter of it`, [whole, quarter], 'at most', 5);
  }
});
