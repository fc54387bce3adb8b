import type { Resistance } from '../lists/resistance';
import type { List } from '../lists/list';
import { noDetails, type Details, type Finding } from './order';
import { has, scan, sentencesOf, telling } from './scan';
import { readSentence, resistanceIn, type Claim } from './statement';
import { isOutcome, labelOf, mayHave } from './subjects';
import type { Organism, ResistanceTerm, Term } from './tables/terms';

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
const LONGEST_NOTE = 20_000;

const isFind = ({ outcome }: Finding): boolean => outcome === 'positive';
const isDenial = (term: Term | undefined): boolean =>
  term?.kind === 'no' || term?.kind === 'not' || isOutcome(term, 'negative');

/** What can be told of a sentence that is not understood. */
function toneOf(terms: readonly Term[]): Record<'isShort' | 'denies' | 'affirms' | 'doubts' | 'listsSought', boolean> {
  const words = telling(terms);
  const opensWithDenial = isDenial(words[0]);
  const isAffirming = (term: Term, at: number): boolean =>
    (has([term], 'growth', 'count') || isOutcome(term, 'positive')) && !isDenial(words[at - 1]);
  return {
    isShort: terms.filter(({ kind }) => kind === 'unknown').length <= FEW_WORDS,
    denies: terms.some(isDenial),
    affirms: !opensWithDenial && words.some(isAffirming),
    doubts: has(terms, 'doubt'),
    listsSought: has(terms, 'for'),
  };
}

/** The results of one order, to hold its notes against. */
export class NoteReader<Result extends Finding> {
  private readonly finds: Result[];
  private readonly byName = new Map<string, Result[]>();

  constructor(
    private readonly findings: readonly Result[],
    private readonly organisms: List<'organisms'>,
  ) {
    this.finds = findings.filter(isFind);
    for (const finding of findings) {
      const { organism, resistance } = finding;
      const names = organism
        ? [labelOf(organism, resistance, organisms), organism.name, organism.name.split(' ')[0] ?? '']
        : [];
      for (const name of new Set(names)) this.byName.set(name, [...(this.byName.get(name) ?? []), finding]);
    }
  }

  /** `about` holds what the note's line looked for. A bare "Detected" is then about that alone. */
  read(text: string, about: readonly Organism[] = []): NoteReading<Result> {
    const reading: NoteReading<Result> = { details: [], hints: [], isUnread: text.length > LONGEST_NOTE };
    const own = about.length > 0 ? about.flatMap((organism) => this.resultsFor(organism)) : this.findings;
    // Laboratories break a note's lines anywhere.
    const terms = reading.isUnread ? [] : scan(text.replaceAll('\n', ' '), this.organisms);
    for (const sentence of sentencesOf(terms)) {
      const claims = readSentence(sentence);
      const isClear = claims
        ? claims.every((claim) => this.agrees(claim, own, reading))
        : this.isHarmless(sentence, reading);
      reading.isUnread ||= !isClear;
    }
    // A count in a form that is not known.
    const isCounted = reading.details.some(({ details }) => details.count);
    reading.isUnread ||= !isCounted && this.lacksCount() && /\d ?(cfu|ufc)\b/i.test(text);
    return reading;
  }

  private lacksCount(): boolean {
    return this.finds.some(({ procedure }) => procedure === 'culture') && !this.finds.some(({ count }) => count);
  }

  private resultsFor(organism: Organism): Result[] {
    return this.byName.get(labelOf(organism, {}, this.organisms)) ?? this.byName.get(organism.name) ?? [];
  }

  private carriersOf(term: ResistanceTerm): Result[] {
    return this.finds.filter(({ organism }) => organism && mayHave(organism, term));
  }

  private agrees(claim: Claim, ofLine: readonly Result[], { details: said }: NoteReading<Result>): boolean {
    const { subject, outcome, count, isFlora } = claim;
    const details = { ...noDetails(), count, resistance: resistanceIn(claim) };
    const [carrier, rival] = subject?.standsFor ? this.carriersOf(subject.standsFor) : [];
    if (carrier) {
      said.push({ details, ...(!rival && { of: carrier }) });
      return Object.entries(details.resistance).every(([name, is]) => carrier.resistance[name as Resistance] !== !is);
    }
    if (!subject) {
      if (count && !isFlora) said.push({ details });
      if (isFlora || outcome === 'pending') return this.findings.length > 0;
      return outcome ? ofLine.some((each) => each.outcome === outcome) : ofLine.some(isFind) || Boolean(count);
    }
    const own = subject.organism ? this.resultsFor(subject.organism) : [];
    const [find, another] = own.filter(isFind);
    if (outcome && outcome !== 'positive')
      return this.findings.length > 0 && (!find || own.some((each) => each.outcome === outcome));
    if (find) said.push({ details, ...(!another && { of: find }) });
    return Boolean(find) || (!outcome && own.length > 0);
  }

  private isHarmless(terms: readonly Term[], { hints }: NoteReading<Result>): boolean {
    const { isShort, denies, affirms, doubts, listsSought } = toneOf(terms);
    const isGeneral = has(terms, 'general');
    return terms.every((term) => {
      if (term.kind === 'retraction') return false;
      if (term.kind === 'count') return isGeneral || !this.lacksCount();
      if (isOutcome(term, 'not-performed'))
        return isGeneral || !isShort || this.findings.some(({ outcome }) => outcome !== 'negative');
      const [name, carriers] = term.kind === 'resistance' ? [term.resistance, this.carriersOf(term)] : [undefined, []];
      const [of, rival] = carriers;
      if (name && of) {
        if (!rival && !denies && of.resistance[name] === undefined) hints.push({ of, resistance: name });
        return carriers.some(({ resistance }) => resistance[name] === !(denies && isShort));
      }
      if (isGeneral) return true;
      const organism = term.kind === 'organism' ? term.organism : term.kind === 'resistance' ? term.alone : undefined;
      if (!organism) return true;
      const own = this.resultsFor(organism);
      if (own.some(isFind)) return !(isShort && (denies || doubts));
      return own.length > 0 ? !(affirms && isShort) : !affirms && (denies || listsSought || !isShort);
    });
  }
}
