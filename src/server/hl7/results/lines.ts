import type { Line, Status, TestName, Value } from '../../../domain/lab-reading/order';
import type { Segment } from '../message/segment';

/** HL7's table 0085. */
const lineStatuses: Record<string, Status> = {
  A: 'corrected',
  B: 'final',
  C: 'corrected',
  D: 'withdrawn',
  F: 'final',
  I: 'awaited',
  N: 'not-asked',
  O: 'not-asked',
  P: 'preliminary',
  R: 'preliminary',
  S: 'preliminary',
  U: 'final-as-it-was',
  V: 'final',
  W: 'withdrawn',
  X: 'not-performed',
};

/** HL7's table 0123. */
const orderStatuses: Record<string, Status> = {
  A: 'preliminary',
  C: 'corrected',
  F: 'final',
  I: 'awaited',
  M: 'preliminary',
  N: 'awaited',
  O: 'awaited',
  P: 'preliminary',
  R: 'preliminary',
  S: 'awaited',
  X: 'not-performed',
};

const statusIn = (table: Record<string, Status>, code: string): Status =>
  Object.hasOwn(table, code.toUpperCase()) ? (table[code.toUpperCase()] ?? 'unknown') : 'unknown';

export const orderStatusOf = (obr: Segment): Status => statusIn(orderStatuses, obr.at(25) ?? 'F');

function statusOf(obx: Segment, ofOrder: Status): Status {
  const code = obx.at(11);
  const own = code ? statusIn(lineStatuses, code) : ofOrder;
  // A cancelled order that still holds a result says two things.
  if (ofOrder === 'not-performed' && own === 'final') return 'unknown';
  // B adds to a report, and corrects nothing.
  return own === 'final' && ofOrder === 'corrected' && code !== 'B' ? ofOrder : own;
}

type Parts = (string | undefined)[];

const codeIn = (parts: Parts, system: RegExp, shape: RegExp): string | undefined =>
  [1, 4].flatMap((at) => (system.test(parts[at + 2] ?? '') && shape.test(parts[at] ?? '') ? (parts[at] ?? []) : []))[0];

export function testNameOf(segment: Segment, field: number): TestName {
  const [parts = []] = segment.coded(field, 1);
  const name = segment.words(field) ?? parts[4] ?? '';
  return { code: parts[1] ?? parts[4] ?? name, loinc: codeIn(parts, /^(LN|LOINC|)$/i, /^\d{1,6}-\d$/), name };
}

function codedValue(parts: Parts): Value {
  const snomed = codeIn(parts, /^(SCT|SNM\w*|SNOMED.*|)$/i, /^\d{6,18}$/);
  const texts = [...new Set([2, 5, 9].flatMap((at) => parts[at] ?? []))];
  return { snomed, texts: texts.length > 0 || snomed ? texts : parts.flatMap((part) => part ?? []).slice(0, 1) };
}

const MOST_REPEATS = 100;
const FACTS = /^(DT|DTM|DR|TS|TM|AD|XAD|PN|XPN|XCN|XON|XTN|TN|CX|EI|HD)$/;

function valuesOf(obx: Segment, type: string): Value[] {
  if (!obx.raw(5)) return [];
  const repeats = obx.coded(5, MOST_REPEATS + 1);
  // Senders cut the type short, or call a coded value text.
  const isCoded = /^C[EWNF]/.test(type) || /^(SCT|SNM|L|LN|99\w+|HL7\d+)$/.test(repeats[0]?.[3] ?? '');
  if (repeats.length > MOST_REPEATS || (!isCoded && type !== 'SN')) return [{ texts: [obx.prose(5)] }];
  const values = repeats.map((parts) => (isCoded ? codedValue(parts) : { texts: [parts.filter(Boolean).join('')] }));
  return values.filter(({ snomed, texts }) => snomed ?? texts[0]);
}

export const isDocument = (obx: Segment): boolean => obx.at(2)?.toUpperCase() === 'ED';

export function lineOf(obx: Segment, ofOrder: Status): Line {
  const type = obx.at(2)?.toUpperCase() ?? '';
  const flags = obx.coded(8, 10).flatMap((parts) => parts[1]?.toUpperCase() ?? []);
  const kind = isDocument(obx) || type === 'RP' ? 'document' : FACTS.test(type) ? 'fact' : 'words';
  return {
    test: testNameOf(obx, 3),
    isolate: obx.coded(4, 1)[0]?.filter(Boolean).join('.') ?? '',
    type: obx.at(29) === 'QST' ? 'question' : kind,
    values: isDocument(obx) ? [{ texts: ['attached'] }] : valuesOf(obx, type),
    unit: unitOf(obx),
    flags,
    status: statusOf(obx, ofOrder),
    note: '',
  };
}

/** In "10^6 CFU/L", the caret is a power that the sender did not escape. */
function unitOf(obx: Segment): string | undefined {
  const [first, second] = [obx.at(6), obx.at(6, 2)];
  return first?.endsWith('10') && /^\d/.test(second ?? '') ? `${first}^${second}` : (first ?? second);
}

/** A report of free text comes as one OBX for each of its lines. */
export function continues(line: Line, obx: Segment, before: { line: Line; obx: Segment } | undefined): boolean {
  const isText = (each: Segment): boolean => /^(TX|FT|ST)$/.test(each.at(2) ?? '');
  if (!before || !isText(obx) || !isText(before.obx) || line.unit || before.line.unit || before.line.note) return false;
  const same = ({ test, isolate, status, type, values }: Line): string =>
    JSON.stringify([test, isolate, status, type, values.length > 1 || values[0]?.snomed]);
  return same(line) === same(before.line) && line.values.length <= 1 && !line.values[0]?.snomed;
}
