import { wordsOf } from '../../../domain/core/labels';
import type { Line, Order } from '../../../domain/lab-reading/order';
import { loincTests } from '../../../domain/lab-reading/tables/codes';
import { testWords } from '../../../domain/lab-reading/tables/test-words';
import type { Segment } from '../message/segment';
import { continues, isDocument, lineOf, orderStatusOf, testNameOf } from './lines';

export interface SentOrder extends Order {
  obr: Segment;
  spm: Segment | undefined;
  /** With those of its panels. */
  observations: Segment[];
  documents: Segment[];
  /** For a panel. */
  parent?: Line['parent'];
}

// Joining an array would copy the whole text for each line that is added.
const joined = (text: string, more: string): string => (text && more ? `${text}\n${more}` : text || more);

function orderFor(obr: Segment, spm: Segment | undefined): SentOrder {
  const heading = { test: testNameOf(obr, 4), section: obr.at(24), status: orderStatusOf(obr), note: '' };
  return { ...heading, obr, spm, lines: [], observations: [], documents: [] };
}

/** In an ORU a specimen follows its order. In an OUL it comes before its orders. */
function groupOrders(segments: readonly Segment[], blank: Segment, isSpecimenFirst: boolean): SentOrder[] {
  const orders: SentOrder[] = [];
  let spm: Segment | undefined;
  let open: SentOrder | undefined;
  let last: { line: Line; obx: Segment } | undefined;
  // What comes before any order joins the next one.
  const current = (): SentOrder => (open ??= orders[orders.push(orderFor(blank, spm)) - 1] as SentOrder);

  for (const segment of segments) {
    if (segment.name === 'OBR') {
      const early = open?.obr === blank ? orders.pop() : undefined;
      const { note = '', lines = [], observations = [], documents = [] } = early ?? {};
      orders.push((open = { ...orderFor(segment, spm), note, lines, observations, documents }));
      last = undefined;
    } else if (segment.name === 'SPM') {
      if (isSpecimenFirst) [spm, open] = [segment, undefined];
      else current().spm ??= segment;
      last = undefined;
    } else if (segment.name === 'NTE') {
      const noted = last?.line ?? current();
      noted.note = joined(noted.note, segment.prose(3));
    } else if (segment.name === 'OBX') {
      const order = current();
      const line = lineOf(segment, order.status);
      order.observations.push(segment);
      if (isDocument(segment)) order.documents.push(segment);
      if (last && continues(line, segment, last)) {
        last.line.values = [{ texts: [joined(last.line.values[0]?.texts[0] ?? '', line.values[0]?.texts[0] ?? '')] }];
        last.line.flags = [...new Set([...last.line.flags, ...line.flags])].slice(0, 10);
      } else order.lines.push((last = { line, obx: segment }).line);
    }
  }
  return orders;
}

const nameOf = ({ test }: Pick<Order, 'test'>): string =>
  wordsOf(`${test.name.slice(0, 250)} ${loincTests.get(test.loinc ?? '') ?? ''}`);

/** "Culture and sensitivity" is a culture. */
const isPanel = (order: SentOrder): boolean =>
  Boolean(order.obr.raw(26)) ||
  (testWords.susceptibility.test(nameOf(order)) && !/\bcult/.test(nameOf(order))) ||
  (Boolean(order.obr.raw(29)) && testWords.generic.test(nameOf(order)));

/** The filler's and the placer's number of the order that a panel belongs to. */
export const parentNumbersOf = ({ obr }: SentOrder): string[] =>
  [obr.at(29, 2), obr.at(29, 1)].flatMap((each) => each ?? []);

function parentOf(
  panel: SentOrder,
  before: SentOrder | undefined,
  cultures: readonly SentOrder[],
): SentOrder | undefined {
  const [numbers, code] = [parentNumbersOf(panel), panel.obr.at(26)];
  const numbered = (wanted: readonly (string | undefined)[]): SentOrder[] =>
    cultures.filter(({ obr }) => [obr.at(3), obr.at(2)].some((number) => number && wanted.includes(number)));
  const own = numbered(numbers.length > 0 ? numbers : [panel.obr.at(3)]);
  const candidates = numbers.length > 0 || own.length > 0 ? own : cultures;
  const withTest = candidates.filter(
    ({ test, lines }) => test.code === code || lines.some((line) => line.test.code === code),
  );
  const fitting = withTest.length > 0 ? withTest : candidates;
  return fitting.length === 1 ? fitting[0] : fitting.find((each) => each === before);
}

/** A susceptibility panel is an OBR of its own. OBR-29 names its order, and OBR-26 its isolate. */
export function ordersIn(segments: readonly Segment[], blank: Segment, isSpecimenFirst: boolean): SentOrder[] {
  const orders = groupOrders(segments, blank, isSpecimenFirst);
  const panels = new Set(orders.filter(isPanel));
  const cultures = orders.filter((order) => !panels.has(order));
  let before: SentOrder | undefined;
  return orders.filter((order) => {
    if (!panels.has(order)) return (before = order);
    const { obr, lines, test } = order;
    const parent = { code: obr.at(26), isolate: obr.at(26, 2)?.replace(/&+$/, ''), organism: obr.at(26, 3) };
    for (const line of lines) {
      line.parent = parent;
      if (testWords.generic.test(nameOf(line)) && !testWords.generic.test(nameOf(order)))
        line.test = { ...test, code: line.test.code };
    }
    const culture = parentOf(order, before, cultures);
    if (!culture) return Object.assign(order, { parent });
    const noted = lines[0] ?? culture;
    noted.note = joined(order.note, noted.note);
    culture.spm ??= order.spm;
    for (const line of lines) culture.lines.push(line);
    for (const obx of order.observations) culture.observations.push(obx);
    for (const obx of order.documents) culture.documents.push(obx);
    return false;
  });
}
