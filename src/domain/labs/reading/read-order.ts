import { antimicrobialFinder } from '../../imports/names/medications';
import { MOST_RESULTS } from '../reports/lab-report';
import type { Resistance } from '../resistance';
import { addDetails, isolateFinder, saysSomething, type Placed } from './attach-details';
import {
  lineText,
  noDetails,
  valueText,
  type Details,
  type Fate,
  type Finding,
  type Line,
  type Meaning,
  type Order,
  type ReadingLists,
} from './order';
import { plainText } from './read-count';
import { findingOf, findingsIn, guessesFrom } from './read-findings';
import { readLine, type LineReading, type Setting } from './read-line';
import { readNote } from './read-note';
import { disciplineOf, readTest } from './read-test';
import { has, scan } from './scan';

/** A line or a note, with what became of it. */
export interface Account {
  line: Line;
  text: string;
  fate: Fate;
  /** For one that is unread: what to remember a person's answer by. Absent if the same words may mean something else next time. */
  wording?: string;
}

export interface OrderReading {
  /** Every line and note, in order. */
  accounts: Account[];
  /** Each with the place of its line in `accounts`, and with what that line alone says. Those of an unread line are only guesses. */
  findings: (Placed & { account: number; own: Finding; suggested?: Resistance[] })[];
  /** What belongs to an isolate that this order does not show. */
  loose: Details | undefined;
  /** Why a person must read it. */
  doubt: string | undefined;
}

const LONGEST_WORDING = 500;
const MOST_LINES = 1000;

class OrderReader {
  private readonly accounts: Account[] = [];
  private readonly findings: OrderReading['findings'] = [];
  private readonly details: { details: Details; line: Line; at: number; account: Account }[] = [];
  private readonly notes: { text: string; line: Line; at: number; account: Account }[] = [];
  private readonly loose = noDetails();
  /** Stands for the order itself, where a result or a note has no line. */
  private readonly heading: Line;

  constructor(
    private readonly order: Order,
    private readonly setting: Setting,
    private readonly remembered: (wording: string) => Meaning | undefined,
  ) {
    const { test, status, note } = order;
    this.heading = { test, status, note, isolate: '', type: 'words', values: [], unit: undefined, flags: [] };
  }

  read(): OrderReading {
    const { order, setting, accounts, findings, loose } = this;
    if (order.note) this.keepNote(order.note, this.heading, -1);
    if (order.lines.length > MOST_LINES) {
      for (const line of order.lines)
        accounts.push({ line, text: `${lineText(line)}\n${line.note}`.trim(), fate: 'unread' });
      return { accounts, findings, loose: undefined, doubt: TOO_LONG };
    }
    const read = order.lines.map((line) => ({ line, ...readLine(line, setting) }));
    const hasIsolate = read.some(
      ({ reading }) =>
        reading.as === 'unread' ||
        (reading.as === 'findings' && reading.findings.some(({ outcome }) => outcome === 'positive')),
    );
    for (const [at, { line, reading, reader }] of read.entries()) {
      const alone = reading.as === 'details' && !hasIsolate && !line.parent && reading.otherwise;
      this.take(line, at, alone ? { as: 'findings', findings: alone } : reading, (each) => reader.withProcedure(each));
    }
    if (findings.length > MOST_RESULTS) return { accounts, findings: [], loose: undefined, doubt: TOO_LONG };
    this.explainMeasurements();
    this.readNotes();
    this.attachDetails();
    const isLatePanel =
      findings.length === 0 && (saysSomething(loose) || Object.keys(loose.resistance).length > 0) && !loose.count;
    const doubt = this.doubt(isLatePanel);
    if (doubt && findings.length === 0)
      this.place(this.heading, -1, -1, this.ofOrder(guessesFrom([], setting.order.targets)));
    return { accounts, findings, loose: isLatePanel || saysSomething(loose) ? loose : undefined, doubt };
  }

  private ofOrder(findings: Finding[]): Finding[] {
    return readLine(this.heading, this.setting).reader.withProcedure(findings);
  }

  private place(line: Line, at: number, account: number, findings: readonly Finding[]): void {
    for (const finding of findings)
      this.findings.push({ ...structuredClone(finding), line, at, account, own: finding });
  }

  private keepNote(text: string, line: Line, at: number): void {
    const account: Account = { line, text, fate: 'note' };
    this.accounts.push(account);
    this.notes.push({ text, line, at, account });
  }

  private wordingOf(...texts: string[]): string {
    return plainText(
      [this.order.test.name, ...texts]
        .filter(Boolean)
        .join(' | ')
        .slice(0, LONGEST_WORDING + 1),
    ).replaceAll('\n', ' ');
  }

  /** Resolves to what a person said of these words before, or else leaves them for a person. */
  private recall(account: Account, wording: string, said: string): Meaning | undefined {
    const meaning = this.remembered(wording);
    account.fate = meaning ? 'remembered' : 'unread';
    const isOwn =
      said &&
      wording.length <= LONGEST_WORDING &&
      !has(scan(said, this.setting.lists.organisms), 'pointer', 'retraction');
    if (!meaning && isOwn) account.wording = wording;
    return meaning;
  }

  private take(line: Line, at: number, reading: LineReading, withProcedure: (findings: Finding[]) => Finding[]): void {
    const fates = { findings: 'result', details: 'detail', note: 'note', unread: 'unread' } as const;
    const account: Account = {
      line,
      text: lineText(line),
      fate: reading.as === 'aside' ? reading.fate : fates[reading.as],
    };
    const index = this.accounts.push(account) - 1;
    if (reading.as === 'findings') this.place(line, at, index, reading.findings);
    if (reading.as === 'details') this.details.push({ details: reading.details, line, at, account });
    if (reading.as === 'note') this.notes.push({ text: valueText(line), line, at, account });
    if (reading.as === 'unread') {
      // Its note may be what says what it means, so the two are read and remembered together.
      account.text = [account.text, line.note].filter(Boolean).join('\n');
      const said = line.status === 'unknown' ? '' : line.note || valueText(line);
      const meaning = this.recall(account, this.wordingOf(lineText(line), line.note), said);
      this.place(line, at, index, meaning ? withProcedure(meaning.findings) : reading.guesses);
      if (meaning)
        this.details.push({ details: { ...noDetails(), resistance: meaning.resistance }, line, at, account });
    } else if (line.note) this.keepNote(line.note, line, at);
  }

  /** A cycle threshold or an index, beside the result for the same organism. */
  private explainMeasurements(): void {
    const isRead = ({ account }: { account: number }): boolean => this.accounts[account]?.fate !== 'unread';
    const answered = new Set(this.findings.filter(isRead).map(({ organism }) => organism?.name));
    for (const guess of this.findings.filter((each) => !isRead(each))) {
      if (
        !/^[<>= ]*[\d.]+$/.test(guess.line.values[0]?.texts[0] ?? '') ||
        !guess.organism ||
        !answered.has(guess.organism.name)
      )
        continue;
      this.accounts[guess.account] = {
        line: guess.line,
        text: this.accounts[guess.account]?.text ?? '',
        fate: 'measurement',
      };
      this.findings.splice(this.findings.indexOf(guess), 1);
    }
  }

  private readNotes(): void {
    const { organisms } = this.setting.lists;
    const findings = [...this.findings];
    for (const { text, line, at, account } of this.notes) {
      if (line.status === 'withdrawn') continue;
      const { details, isUnread, hints } = readNote(text, findings, organisms);
      for (const { details: said, of } of isUnread ? [] : details)
        if (of) account.fate = addDetails(of, said) ? account.fate : 'unread';
        else this.details.push({ details: said, line, at, account });
      if (!isUnread) continue;
      const meaning = this.recall(account, this.wordingOf(account.text), text);
      for (const { of, resistance } of meaning ? [] : hints) {
        of.resistance[resistance] = true;
        of.suggested = [...(of.suggested ?? []), resistance];
      }
      const isNew = ({ organism }: Finding): boolean =>
        findings.length === 0 ||
        (Boolean(organism) && !findings.some((each) => each.organism?.name === organism?.name));
      const guesses = guessesFrom(scan(text.replaceAll('\n', ' '), organisms), [])
        .filter(({ organism }) => !isResistance(organism?.code) || findings.length === 0)
        .filter(isNew);
      this.place(line, at, this.accounts.indexOf(account), this.ofOrder(meaning?.findings ?? guesses));
      if (meaning)
        this.details.push({ details: { ...noDetails(), resistance: meaning.resistance }, line, at, account });
    }
  }

  private attachDetails(): void {
    const { findings, loose } = this;
    const places = this.details.filter(({ account }) => account.fate === 'detail').map(({ at }) => at);
    const isolateOf = isolateFinder(findings, places, this.setting.lists.organisms);
    for (const { details, line, at, account } of this.details) {
      const [own, another] = findings.filter((each) => each.line === line && each.outcome === 'positive');
      const lone = findings.length === 1 && details.count ? findings[0] : undefined;
      const isolate = (!another && own) || isolateOf(line, at) || lone;
      const isAdded = addDetails(isolate ?? loose, details);
      if (!isAdded || (!isolate && details.count)) account.fate = 'unread';
    }
  }

  private doubt(isLatePanel: boolean): string | undefined {
    const { order, setting, accounts, findings } = this;
    if (findings.length > MOST_RESULTS) return TOO_LONG;
    if (accounts.some(({ fate }) => fate === 'unread')) return 'Some of its words could not be read with certainty.';
    if (isLatePanel) return undefined;
    if (findings.length > 0) return this.conflict();

    const fates = new Set(accounts.map(({ fate }) => fate));
    if (fates.has('document') && setting.discipline !== 'other') return 'Its result is only in the attached document.';
    const isOrdered = setting.discipline === 'microbiology' && !fates.has('remembered');
    const owesResult =
      setting.order.is('identifies') ||
      order.lines.length === 0 ||
      ['stain', 'note', 'empty'].some((fate) => fates.has(fate as Fate));
    if (!isOrdered || !owesResult || order.status === 'withdrawn') return undefined;
    const isAwaited = order.status === 'awaited' || order.status === 'preliminary';
    const outcome = isAwaited ? 'pending' : order.status === 'not-performed' ? order.status : undefined;
    if (!outcome || fates.has('stain')) return 'It holds no result that could be read.';
    const question = { targets: setting.order.targets, identifies: true };
    this.place(this.heading, -1, -1, this.ofOrder(findingsIn([{ outcome }], question) ?? [findingOf({ outcome })]));
    return undefined;
  }

  private conflict(): string | undefined {
    const { findings, order, loose } = this;
    const finds = findings.filter(({ outcome }) => outcome === 'positive');
    if (saysSomething(loose)) return 'It does not say which organism some of its lines are about.';
    // "Organism: MRSA", and then "Result: Not detected".
    const denies = ({ outcome, organism, isFlora, line }: Placed): boolean =>
      outcome !== undefined &&
      !isFlora &&
      finds.some((find) => {
        const isOwnTest =
          line.test.code !== find.line.test.code && !readTest(line.test, this.setting.lists.organisms).is('generic');
        const isOtherIsolate = line.isolate && find.line.isolate && line.isolate !== find.line.isolate;
        return (
          (!organism || organism.name === find.organism?.name) &&
          !isOwnTest &&
          !(isOtherIsolate && outcome === 'pending')
        );
      });
    if (findings.some((each) => each.outcome !== 'positive' && denies(each))) return 'Its lines disagree.';
    const isFlagged = order.lines.some(
      ({ type, flags }) => type === 'document' && flags.some((flag) => flag.startsWith('A')),
    );
    return isFlagged && finds.length === 0 ? 'Its document is flagged as abnormal.' : undefined;
  }
}

const TOO_LONG = `It has more than ${MOST_LINES} lines or ${MOST_RESULTS} results.`;
const isResistance = (code: string | undefined): boolean => ['esbl', 'cpe', 'mrsa', 'vre'].includes(code ?? '');

/** Makes a reader of orders. `remembered` gives what a person said that a wording of this laboratory means. */
export function orderReader(
  lists: ReadingLists,
  remembered: (wording: string) => Meaning | undefined,
): (order: Order) => OrderReading {
  const findDrug = antimicrobialFinder(lists.medications.entries);
  return (order) => {
    const test = readTest(order.test, lists.organisms);
    return new OrderReader(
      order,
      { lists, findDrug, order: test, discipline: disciplineOf(order, test) },
      remembered,
    ).read();
  };
}
