import { READING_LISTS } from '../../src/domain/lab-reading/order';
import { orderReader } from '../../src/domain/lab-reading/read-order';
import { asReport } from '../../src/domain/lab-reports/as-report';
import { describeCount } from '../../src/domain/labs/colony-count';
import { defaultEntries } from '../../src/domain/lists/default-entries';
import { List } from '../../src/domain/lists/list';
import { textOf } from '../../src/domain/lists/pick-lists';
import { Message } from '../../src/server/hl7/message/message';
import { ordersIn } from '../../src/server/hl7/results/orders';
import { message, pid, segment } from '../support/hl7';
import { declared } from '../support/lists';

export const lists = Object.fromEntries(
  READING_LISTS.map((name) => [name, new List(declared(name), defaultEntries(declared(name)))]),
);
const readOrder = orderReader(lists, () => undefined);

export const order = (name, fields = {}) =>
  segment('OBR', { 3: 'L-1', 4: `${name.slice(0, 6)}^${name}`, 25: 'F', ...fields });
export const line = (test, value, fields = {}) =>
  segment('OBX', { 2: 'ST', 3: `${test}^${test}`, 5: value, ...fields });
export const note = (text) => segment('NTE', { 3: text });

export function reportsOf(...segments) {
  const sent = new Message(message('ORU^R01', pid(), ...segments));
  return ordersIn(sent.segments.slice(2), sent.first(''), false).map((each) => asReport(readOrder(each), lists));
}

function inWords(result) {
  const tests = result.susceptibilities.map(
    (each) => `${textOf(lists.medications.entries, each.medicationId)} ${each.result}`,
  );
  return [result.result, result.organism, ...result.resistance, describeCount(result), ...tests]
    .filter(Boolean)
    .join(' ');
}

/** "waits", or each result in a few words. */
export function read(...segments) {
  const reports = reportsOf(...segments);
  return reports.some(({ doubt }) => doubt)
    ? 'waits'
    : reports.flatMap(({ results }) => results.map(inWords)).join(' | ');
}
