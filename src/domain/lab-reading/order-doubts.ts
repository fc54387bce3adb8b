import type { AskedLine, Setting } from './asked-line';
import { saysSomething, type Placed } from './attach-details';
import type { Details, Fate } from './order';
import { has } from './scan';

/** Why an order needs a person although each of its lines was understood. */

export interface ReadLine {
  asked: AskedLine;
  fate: Fate;
}

/** "Organism: MRSA", and then "Result: Not detected". */
function denies({ outcome, organism, isFlora, line }: Placed, find: Placed, isGeneric: boolean): boolean {
  const isOwnTest = line.test.code !== find.line.test.code && !isGeneric;
  const isOtherIsolate = line.isolate && find.line.isolate && line.isolate !== find.line.isolate;
  const isAboutIt = !organism || organism.name === find.organism?.name;
  return !isFlora && isAboutIt && !isOwnTest && !(isOtherIsolate && outcome === 'pending');
}

const namesAFind = ({ asked }: ReadLine): boolean => {
  const terms = asked.termsOf(asked.text);
  return has(terms, 'organism') || terms.some((term) => term.kind === 'outcome' && term.outcome === 'positive');
};

export function conflictAmong(
  findings: readonly Placed[],
  lines: readonly ReadLine[],
  loose: Details,
  { order }: Setting,
): string | undefined {
  if (saysSomething(loose)) return 'It does not say which organism some of its lines are about.';
  const finds = findings.filter(({ outcome }) => outcome === 'positive');
  const others = findings.filter(({ outcome }) => outcome && outcome !== 'positive');
  if (
    others.some((other) =>
      finds.some((find) => denies(other, find, Boolean(lines[other.at]?.asked.test.is('generic')))),
    )
  )
    return 'Its lines disagree.';
  if (finds.length > 0) return undefined;
  if (lines.some(({ fate, asked }) => fate === 'document' && asked.isAbnormal))
    return 'Its document is flagged as abnormal.';
  if (lines.some(({ fate, asked }) => fate === 'note' && asked.isAbnormal))
    return 'It is flagged as abnormal, but names no find.';
  const isUrgent = (each: ReadLine): boolean =>
    each.asked.line.flags.includes('AA') || /\bblood\b|hemoculture/.test(order.words);
  return lines.some((each) => each.fate === 'stain' && isUrgent(each) && namesAFind(each))
    ? 'Its stain shows an organism.'
    : undefined;
}

/** For an order that has given no result. `awaited` is one that may yet give it. */
export function silenceOf(
  lines: readonly ReadLine[],
  hasNote: boolean,
  { order, discipline }: Setting,
): 'harmless' | 'document' | 'awaited' | 'unexplained' {
  const fates = new Set(lines.map(({ fate }) => fate));
  const isRoutine = discipline === 'other' || order.is('otherTest');
  const documents = lines.filter(({ fate }) => fate === 'document');
  if (discipline !== 'other' && documents.some(({ asked }) => !isRoutine || asked.isAbnormal)) return 'document';
  if (discipline !== 'microbiology' || fates.has('remembered')) return 'harmless';
  const isHeldBack = (each: ReadLine): boolean =>
    ['question', 'control'].includes(each.fate) && each.asked.line.type !== 'question' && namesAFind(each);
  if (fates.has('stain') || lines.some(isHeldBack)) return 'unexplained';
  const owesResult = order.is('identifies') || lines.length === 0 || hasNote || fates.has('note') || fates.has('empty');
  return owesResult ? 'awaited' : 'harmless';
}
