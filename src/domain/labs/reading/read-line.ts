import { wordsOf } from '../../core/labels';
import { codeInWords } from '../../organization/codes/read-words';
import { noDetails, valueText, type Details, type Fate, type Finding, type Line, type ReadingLists } from './order';
import { wholeCount } from './read-count';
import { findingOf, findingsIn, guessesFrom, withAttributes, type Question } from './read-findings';
import { drugIn, interpretationIn, type FindDrug } from './read-susceptibility';
import { readTest, type Discipline, type Test } from './read-test';
import { readValue, wordingsOf } from './read-value';
import { has, scan } from './scan';
import { resistanceIn, type Claim } from './statement';
import type { Subject } from './subjects';
import { outcomeFlags } from './tables/codes';

export interface Setting {
  lists: ReadingLists;
  findDrug: FindDrug;
  order: Test;
  discipline: Discipline;
}

/** What one line is, before the rest of its order is known. */
export type LineReading =
  | { as: 'findings'; findings: Finding[] }
  /** `otherwise` is what it is in an order with no isolate, as ESBL is in a screen for it. */
  | { as: 'details'; details: Details; otherwise?: Finding[] | undefined }
  /** Words that must agree with the order's results. */
  | { as: 'note' }
  | { as: 'aside'; fate: Fate }
  | { as: 'unread'; guesses: Finding[] };

const aside = (fate: Fate): LineReading => ({ as: 'aside', fate });
const detail = (details: Partial<Details>): LineReading => ({ as: 'details', details: { ...noDetails(), ...details } });
const YES_OR_NO = new Map([
  ...['y', 'yes', 'oui'].map((word) => [word, true] as const),
  ...['n', 'no', 'non'].map((word) => [word, false] as const),
]);
const LONGEST_VALUE = 10_000;

/** One line, with what its test and its order say it is the answer to. */
class LineReader {
  readonly test: Test;
  private readonly text: string;
  private readonly question: Question;

  constructor(
    private readonly line: Line,
    private readonly setting: Setting,
  ) {
    const { order, lists } = setting;
    const test = (this.test = readTest(line.test, lists.organisms));
    const isGeneric = test.is('generic');
    const inherits = test.targets.length === 0 && (isGeneric || test.is('identifies'));
    this.text = line.values.map((value) => wordingsOf(value)[0] ?? value.snomed).join('; ');
    this.question = {
      targets: inherits ? order.targets : test.targets,
      identifies: (test.is('identifies') || (isGeneric && order.is('identifies'))) && !test.is('sought'),
    };
  }

  read(): LineReading {
    const { line, test, text } = this;
    if (line.status === 'unknown' || text.length > LONGEST_VALUE) return this.unread();
    if (line.type === 'document') return aside('document');
    if (line.type === 'question' || line.status === 'not-asked') return aside('question');
    const isNamed = test.targets.length > 0;
    if (test.is('control') && !test.is('identifies')) return aside('control');
    if (test.is('question') && !test.is('identifies')) return aside('question');
    const isAbout = test.is('about') && !/\bby .*method\b/.test(test.words);
    if (line.type === 'fact' || isAbout || test.is('sought')) return { as: 'note' };
    const isTelling = isNamed || test.is('identifies');
    if (this.setting.discipline === 'other' && !isTelling) return aside('other-test');
    if (!isTelling && test.is('stain')) return aside('stain');
    if (!isTelling && (test.is('otherTest') || /^(bacteria|yeast)$/.test(test.words))) return aside('other-test');
    return this.marker() ?? this.count() ?? this.susceptibility() ?? this.status() ?? this.result();
  }

  unread(): LineReading {
    const { line, text, question, setting } = this;
    const terms = scan(`${text}\n${line.note}`.slice(0, LONGEST_VALUE), setting.lists.organisms);
    return { as: 'unread', guesses: this.withProcedure(guessesFrom(terms, question.targets)) };
  }

  withProcedure(findings: Finding[]): Finding[] {
    const { test, text, setting } = this;
    const shared = codeInWords('labProcedures', `${test.words} ${setting.order.words}`);
    // A GDH screen is often one line of an order that is named for toxin.
    const own = (): typeof shared =>
      /\b(gdh|antigen)\b/i.test(text)
        ? codeInWords('labProcedures', text.slice(0, 200))
        : codeInWords('labProcedures', test.words);
    return findings.map((each) => ({
      ...each,
      procedure: (each.organism?.code === 'c-difficile' ? own() : null) ?? shared ?? undefined,
    }));
  }

  private claims(): Claim[] | undefined {
    const { line, setting } = this;
    const read = line.values.map((value) => readValue(value, setting.lists.organisms));
    return read.every((claims) => claims !== undefined) ? read.flat() : undefined;
  }

  /** A test for ESBL or for a gene, which is about the isolate beside it. */
  private marker(): LineReading | undefined {
    const { line, test, text, question } = this;
    const [target] = test.targets;
    const isMarker = ({ standsFor }: Subject): boolean => Boolean(standsFor && (!standsFor.isOrganism || line.parent));
    if (!target || !test.targets.every(isMarker)) return undefined;
    if (line.status === 'withdrawn' && !line.parent) return undefined;
    const answer = YES_OR_NO.get(wordsOf(text));
    const claims: Claim[] | undefined =
      answer === undefined ? this.claims() : [{ outcome: answer ? 'positive' : 'negative' } as const];
    const [claim, another] = claims ?? [];
    if (another || claim?.subject || !claim?.outcome)
      return /^(n ?a|not applicable)?$/.test(wordsOf(text)) ? aside('empty') : undefined;
    if (test.targets.length > 1 && claim.outcome === 'positive') return this.unread();
    const outcome = line.status === 'withdrawn' ? 'negative' : claim.outcome;
    const details = {
      ...noDetails(),
      resistance: Object.assign(
        {},
        ...test.targets.map((subject) => resistanceIn({ subject, outcome })),
      ) as Details['resistance'],
      notes: outcome === 'positive' ? [`${line.test.name}: ${valueText(line)}`] : [],
    };
    const otherwise = target.organism && findingsIn([claim], question);
    return { as: 'details', details, otherwise: otherwise && this.withProcedure(otherwise) };
  }

  private count(): LineReading | undefined {
    const { line, test } = this;
    const read = wholeCount(valueText(line));
    const isCount = test.is('count') || (read?.hasUnit && /cfu|ufc|col/i.test(valueText(line)));
    if (!isCount || test.targets.length > 0 || !read) return undefined;
    if (line.status === 'withdrawn') return aside('empty');
    const { count, hasUnit } = read;
    // Laboratories that count per litre leave out a million with their unit. Only per mL are the figures this size.
    const isPerMl = count && (count.colonyCount ?? 0) >= 1000 && (count.colonyCount ?? 0) <= 1e6;
    return count && (hasUnit || isPerMl || count.colonyCount === 0) ? detail({ count }) : { as: 'unread', guesses: [] };
  }

  private susceptibility(): LineReading | undefined {
    const { line, test, text, setting } = this;
    if (test.targets.length > 0) return undefined;
    const drug = drugIn(test.words, setting.findDrug);
    const [result, other] = new Set([text, ...line.flags].flatMap((each) => interpretationIn(each) ?? []));
    const isPanel = line.parent ?? (setting.order.is('susceptibility') || test.is('susceptibility'));
    if (drug ? !result && setting.discipline !== 'microbiology' && !isPanel : !(isPanel && result)) return undefined;
    const medicationId = drug?.entry?.id;
    if (line.status === 'withdrawn')
      return medicationId ? detail({ susceptibilities: [{ medicationId, result: null }] }) : aside('empty');
    if (other) return { as: 'unread', guesses: [] };
    if (result && medicationId && interpretationIn(text) !== undefined)
      return detail({ susceptibilities: [{ medicationId, result }] });
    if (!text && !result) return aside('empty');
    const said = [drug?.name ?? line.test.name, valueText(line), interpretationIn(text) ? '' : result];
    return detail({ notes: [said.filter(Boolean).join(' ')] });
  }

  /** Where the status is all that matters. */
  private status(): LineReading | undefined {
    const { line, text, question, test } = this;
    const { status } = line;
    const isSilent = !text && line.flags.every((flag) => !outcomeFlags.has(flag));
    const blank = this.withProcedure([findingOf({})]);
    if (status === 'withdrawn' || (status === 'final-as-it-was' && isSilent))
      return { as: 'findings', findings: blank };
    if (status !== 'not-performed' && !isSilent) return undefined;
    const outcome = status === 'not-performed' ? status : status === 'awaited' ? 'pending' : undefined;
    const isResult = question.targets.length > 0 || question.identifies || test.is('generic');
    const findings = outcome && isResult ? findingsIn([{ outcome }], question) : undefined;
    if (findings) return { as: 'findings', findings: this.withProcedure(findings) };
    return !text && line.flags.some((flag) => flag.startsWith('A')) ? this.unread() : aside('empty');
  }

  private result(): LineReading {
    const { line, test, text, question, setting } = this;
    const [flagged, otherFlag] = new Set(line.flags.flatMap((flag) => outcomeFlags.get(flag) ?? []));
    const isNumber = !line.values[0]?.snomed && /^[<>=\d.,:/ -]*$/.test(text);
    const counted = wholeCount(valueText(line));
    const claims =
      counted?.hasUnit && counted.count && /cfu|ufc/i.test(valueText(line))
        ? [{ count: counted.count }]
        : isNumber && flagged
          ? [{ outcome: flagged }]
          : isNumber
            ? undefined
            : this.claims();
    const names =
      claims?.some(({ subject }) => subject) ?? has(scan(text, setting.lists.organisms), 'organism', 'resistance');
    const isResult =
      question.targets.length > 0 ||
      question.identifies ||
      names ||
      (test.is('generic') && setting.discipline === 'microbiology');
    if (!claims && isNumber && /\d/.test(text) && !isResult) return aside('measurement');
    if (!isResult) return this.stray();
    if (
      test.is('aboutUnlessNamed') &&
      test.targets.length === 0 &&
      !(names && question.identifies) &&
      !claims?.[0]?.outcome
    )
      return { as: 'note' };
    if (claims?.length === 0) return { as: 'note' };
    if (!claims || test.isConfused || otherFlag) return this.unread();

    const isAbnormal = line.flags.some((flag) => /^AA?$/.test(flag));
    const identifies = question.identifies || flagged === 'positive' || (isAbnormal && test.targets.length > 0);
    const findings = findingsIn(withAttributes(claims), { ...question, identifies });
    // "Positive", or "Heavy growth", in a culture whose organism is on another line.
    if (!findings) return !names && question.targets.length === 0 ? { as: 'note' } : this.unread();

    const outcomes = new Set(findings.map(({ outcome, isFlora }) => (isFlora ? 'flora' : outcome)));
    const isFlaggedOtherwise = flagged
      ? !outcomes.has(flagged) && !outcomes.has('flora')
      : isAbnormal && outcomes.size === 1 && outcomes.has('negative');
    // An antibody may show only that someone is immune.
    if (isFlaggedOtherwise || (outcomes.has('positive') && test.is('antibody'))) return this.unread();
    const resistance = Object.assign(
      {},
      ...line.flags
        .flatMap((flag) => scan(flag, setting.lists.organisms))
        .map((term) => (term.kind === 'resistance' && term.resistance ? { [term.resistance]: true } : {})),
    ) as Details['resistance'];
    const flaggedToo = findings.map((each) =>
      each.outcome === 'positive' ? { ...each, resistance: { ...each.resistance, ...resistance } } : each,
    );
    return { as: 'findings', findings: this.withProcedure(flaggedToo) };
  }

  /** A line whose test is not known, and whose value names no organism. */
  private stray(): LineReading {
    const { line, test, text, setting } = this;
    if (YES_OR_NO.has(wordsOf(text))) return aside('question');
    if (test.is('aboutUnlessNamed') || test.is('source')) return { as: 'note' };
    const terms = scan(text, setting.lists.organisms);
    const isTelling = has(terms, 'outcome', 'count', 'growth') || line.flags.some((flag) => flag !== 'N');
    if (setting.discipline !== 'microbiology') return isTelling ? this.unread() : aside('other-test');
    return this.claims()?.length === 0 ? { as: 'note' } : this.unread();
  }
}

export function readLine(line: Line, setting: Setting): { reading: LineReading; reader: LineReader } {
  const reader = new LineReader(line, setting);
  return { reading: reader.read(), reader };
}
