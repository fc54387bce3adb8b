import type { List } from '../../organization/lists/list';
import type { Resistance } from '../resistance';
import { noDetails, type Details, type Finding } from './order';
import { has, scan, sentencesOf } from './scan';
import { readSentence, resistanceIn, type Claim } from './statement';
import { labelOf, mayHave } from './subjects';
import type { Organism, ResistanceTerm, Term } from './terms';

/** A note is kept as it is. It is read only for what would add to its order's results, or contradict them. */

export interface NoteReading<Result> {
  /** Each with the finding that it is about, where the note names one. */
  details: { details: Details; of?: Result }[];
  /** Resistance that an unread sentence seems to state, to offer a reviewer. */
  hints: { of: Result; resistance: Resistance }[];
  isUnread: boolean;
}

/** With more unknown words than this, a sentence about an organism that has its own result is standing text. */
const FEW_WORDS = 4;

const isFind = ({ outcome }: Finding): boolean => outcome === 'positive';

export function readNote<Result extends Finding>(
  text: string,
  findings: readonly Result[],
  organisms: List<'organisms'>,
): NoteReading<Result> {
  const reading: NoteReading<Result> = { details: [], hints: [], isUnread: false };
  const finds = findings.filter(isFind);
  const labels = new Map<string, Result[]>();
  for (const finding of findings) {
    const { organism, resistance } = finding;
    const names = organism
      ? [labelOf(organism, resistance, organisms), organism.name, organism.name.split(' ')[0] ?? '']
      : [];
    for (const name of new Set(names)) labels.set(name, [...(labels.get(name) ?? []), finding]);
  }
  const resultsFor = (organism: Organism): Result[] =>
    labels.get(labelOf(organism, {}, organisms)) ?? labels.get(organism.name) ?? [];
  const carriersOf = (term: ResistanceTerm): Result[] =>
    finds.filter(({ organism }) => organism && mayHave(organism, term));

  function agrees(claim: Claim): boolean {
    const { subject, outcome, count, isFlora } = claim;
    const details = { ...noDetails(), count, resistance: resistanceIn(claim) };
    const [carrier, rival] = subject?.standsFor ? carriersOf(subject.standsFor) : [];
    if (carrier) {
      const isDenied = Object.entries(details.resistance).some(
        ([name, is]) => carrier.resistance[name as 'esbl'] === !is,
      );
      reading.details.push({ details, ...(!rival && { of: carrier }) });
      return !isDenied;
    }
    if (!subject) {
      if (count && !isFlora) reading.details.push({ details });
      if (isFlora || outcome === 'pending') return findings.length > 0;
      return outcome ? findings.some((each) => each.outcome === outcome) : finds.length > 0 || Boolean(count);
    }
    const own = subject.organism ? resultsFor(subject.organism) : [];
    const [find, another] = own.filter(isFind);
    if (outcome && outcome !== 'positive')
      return findings.length > 0 && (!find || own.some((each) => each.outcome === outcome));
    if (find) reading.details.push({ details, ...(!another && { of: find }) });
    return Boolean(find) || (!outcome && own.length > 0);
  }

  function isHarmless(terms: readonly Term[]): boolean {
    const isDenial = (term: Term): boolean =>
      has([term], 'no', 'not') || (term.kind === 'outcome' && term.outcome === 'negative');
    const isShort = terms.filter(({ kind }) => kind === 'unknown').length <= FEW_WORDS;
    const denies = terms.some(isDenial);
    const affirms =
      !denies &&
      terms.some((term) => has([term], 'growth', 'count') || (term.kind === 'outcome' && term.outcome === 'positive'));
    return terms.every((term) => {
      if (term.kind === 'count') return finds.length === 0 || finds.some(({ count }) => count);
      if (term.kind === 'resistance' && term.resistance && carriersOf(term).length > 0) {
        const [name, [of, rival]] = [term.resistance, carriersOf(term)];
        if (of && !rival && !denies && of.resistance[name] === undefined) reading.hints.push({ of, resistance: name });
        return carriersOf(term).some(({ resistance }) => resistance[name] === !(denies && isShort));
      }
      const organism = term.kind === 'organism' ? term.organism : term.kind === 'resistance' ? term.alone : undefined;
      if (!organism) return true;
      const own = resultsFor(organism);
      if (own.some(isFind)) return !(isShort && (denies || has(terms, 'doubt')));
      return own.length > 0 ? !(affirms && isShort) : !affirms && (denies || !isShort);
    });
  }

  // Laboratories break a note's lines anywhere.
  for (const sentence of sentencesOf(scan(text.replaceAll('\n', ' '), organisms))) {
    if (has(sentence, 'general') && !has(sentence, 'retraction')) continue;
    const claims = readSentence(sentence);
    const isClear = claims ? claims.every(agrees) : !has(sentence, 'retraction') && isHarmless(sentence);
    reading.isUnread ||= !isClear;
  }
  return reading;
}
