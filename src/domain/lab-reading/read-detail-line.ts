import { wordsOf } from '../core/labels';
import type { Resistance } from '../lists/resistance';
import { aside, type AskedLine, type LineReading } from './asked-line';
import { valueText, type Details } from './order';
import { isSurelyPerMl, wholeCount } from './read-count';
import { findingsIn } from './read-findings';
import { drugIn, interpretationIn } from './read-susceptibility';
import { resistanceIn, type Claim } from './statement';
import type { Subject } from './subjects';
import type { Outcome } from './tables/terms';

/** Lines that are about an isolate. Each reader gives undefined for a line that is not of its kind. */

const UNREAD: LineReading = { as: 'unread', guesses: [] };
const signs = new Map<string, Outcome>([
  ['+', 'positive'],
  ['-', 'negative'],
]);

function markerOutcome(asked: AskedLine): Outcome | 'other' | undefined {
  const { text, yesOrNo, flagged, line } = asked;
  if (line.status === 'withdrawn') return 'negative';
  const claims: Claim[] = (yesOrNo === undefined && text && !signs.has(text) && asked.claims()) || [];
  if (claims.some(({ subject }) => subject)) return 'other';
  const plain = yesOrNo === undefined ? signs.get(text) : yesOrNo ? 'positive' : 'negative';
  const said = plain ?? (claims.length === 1 ? claims[0]?.outcome : undefined);
  const [outcome, another] = new Set(
    [said ?? [], ...flagged, ...line.flags.map((flag) => signs.get(flag) ?? [])].flat(),
  );
  return another || (text && !said) ? undefined : outcome;
}

/** A test for ESBL or for a gene. */
export function readMarker(asked: AskedLine): LineReading | undefined {
  const { line, test, text, setting } = asked;
  const [target, another] = test.targets;
  const isMarker = ({ standsFor }: Subject): boolean => Boolean(standsFor && (!standsFor.isOrganism || line.parent));
  if (!target || !test.targets.every(isMarker) || (line.status === 'withdrawn' && !line.parent)) return undefined;
  const outcome = markerOutcome(asked);
  if (outcome === 'other') return undefined;
  if (!outcome && /^(n\/?a|not applicable)?$/i.test(text) && !asked.isAbnormal) return aside('empty');
  if (!outcome || (another && outcome === 'positive'))
    return setting.discipline === 'other' ? aside('other-test') : asked.unread();

  const resistance: Details['resistance'] = {};
  for (const subject of test.targets) Object.assign(resistance, resistanceIn({ subject, outcome }));
  // A gene stands for the organism that its order is a screen for.
  const screened = setting.order.targets.filter(
    (each) => each.organism && Object.keys(each.resistance).some((name) => name in target.resistance),
  );
  const targets = target.organism ? test.targets : screened;
  const otherwise = targets.length > 0 ? findingsIn([{ outcome }], { targets, identifies: false }) : undefined;
  const notes = outcome === 'positive' ? [`${line.test.name}: ${valueText(line)}`] : [];
  return { ...asked.detail({ resistance, notes }), otherwise: otherwise && asked.withProcedure(otherwise) };
}

const UNIT_IN_NAME = /(x ?)?(10[\^*e]\d ?)?(cfu|ufc) ?\/ ?m?l\b/i;

export function readCountLine(asked: AskedLine): LineReading | undefined {
  const { line, test } = asked;
  const said = valueText(line);
  const own = wholeCount(said.slice(0, 250));
  const [unit] = (!own?.hasUnit && UNIT_IN_NAME.exec(line.test.name.slice(0, 250))) || [];
  const read = unit ? wholeCount(`${said.slice(0, 250)} ${unit}`) : own;
  const isCount = test.is('count') || (read?.hasUnit && /cfu|ufc|col/i.test(said));
  if (!isCount || test.targets.length > 0 || (asked.setting.discipline === 'other' && !read?.hasUnit)) return undefined;
  if (line.status === 'withdrawn' || !asked.text) return aside('empty');
  if (!read) return /\d\d/.test(said) && !asked.claims() ? UNREAD : undefined;
  const { count, hasUnit } = read;
  return count && (hasUnit || isSurelyPerMl(count) || count.colonyCount === 0) ? asked.detail({ count }) : UNREAD;
}

/** Resistance to these is what MRSA and VRE mean. */
const DEFINING: [Resistance, RegExp][] = [
  ['methicillin', /^(cl)?oxacillin$|^meth?icillin$/i],
  ['vancomycin', /^vancomycin$/i],
];

export function readDrugLine(asked: AskedLine): LineReading | undefined {
  const { line, test, text, setting } = asked;
  if (test.targets.length > 0) return undefined;
  const drug = drugIn(test.words, setting.findDrug);
  const [result, other] = new Set([text, ...line.flags].flatMap((each) => interpretationIn(each) ?? []));
  const isPanel = line.parent ?? (setting.order.is('susceptibility') || test.is('susceptibility'));
  if (drug ? !result && setting.discipline !== 'microbiology' && !isPanel : !(isPanel && result)) return undefined;
  const medicationId = drug?.entry?.id;
  if (line.status === 'withdrawn')
    return medicationId ? asked.detail({ susceptibilities: [{ medicationId, result: null }] }) : aside('empty');
  const isPlain = interpretationIn(text) !== undefined;
  const marker = isPlain ? undefined : asked.termsOf(text).find((term) => term.kind === 'resistance');
  const contradicts =
    result &&
    !isPlain &&
    wordsOf(text)
      .split(' ')
      .some((word) => word.length > 2 && (interpretationIn(word) ?? result) !== result);
  if (other || contradicts || (marker && asked.termsOf(text).length > 1)) return UNREAD;
  if (!text && !result) return aside('empty');

  const [defined] = (result === 'R' && DEFINING.find(([, name]) => name.test(drug?.name ?? ''))) || [];
  const named = [marker?.resistance, defined].flatMap((name) => (name ? [[name, true] as const] : []));
  const resistance = { ...asked.flaggedResistance, ...Object.fromEntries(named) };
  const note = [drug?.name ?? line.test.name, valueText(line), interpretationIn(text) ? '' : result];
  const susceptibilities = result && medicationId ? [{ medicationId, result }] : [];
  const notes = susceptibilities.length > 0 && isPlain ? [] : [note.filter(Boolean).join(' ')];
  return { ...asked.detail({ resistance, susceptibilities, notes }), isOfDrug: true };
}
