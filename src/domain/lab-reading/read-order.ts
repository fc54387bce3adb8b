import type { Resistance } from '../lists/resistance';
import { antimicrobialFinder } from '../list-matching/medications';
import { AskedLine, type LineReading, type Setting } from './asked-line';
import { attachDetails, saysSomething, withPanelsNamed, type DetailLine, type Placed } from './attach-details';
import {
  lineText,
  MOST_RESULTS,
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
import { conflictAmong, silenceOf, type ReadLine } from './order-doubts';
import { plainText } from './read-count';
import { findingOf, findingsIn, guessesFrom } from './read-findings';
import { readLine } from './read-line';
import { NoteReader } from './read-note';
import { disciplineOf, readTest } from './read-test';
import { has } from './scan';

/** A line or a note, with what became of it. */
export interface Account {
  line: Line;
  text: string;
  fate: Fate;
  /** For one that is unread: what to remember a person's answer by. Absent if the same words may mean something else next time. */
  wording?: string;
  /** Its value is a code of the laboratory's own, which may stand for any organism. */
  isCode?: boolean;
}

interface Found extends Placed {
  /** The place of its line among the accounts. */
  account: number;
  /** What that line alone says. */
  own: Finding;
  suggested?: Resistance[];
}

export interface OrderReading {
  /** Every line and note, in order. */
  accounts: Account[];
  /** Those of an unread line are only guesses. */
  findings: Found[];
  /** What belongs to an isolate that this order does not show. */
  loose: Details | undefined;
  /** Why a person must read it. */
  doubt: string | undefined;
}

/** Where some words stand in the order. */
interface Spot {
  asked: AskedLine;
  at: number;
  index: number;
  account: Account;
}

const LONGEST_WORDING = 500;
const MOST_LINES = 1000;
const TOO_LONG = `It has more than ${MOST_LINES} lines or ${MOST_RESULTS} results.`;
const fates = { findings: 'result', details: 'detail', note: 'note', unread: 'unread' } as const;

const mayBeIsolate = (reading: LineReading): boolean =>
  reading.as === 'unread' ||
  (reading.as === 'findings' && reading.findings.some(({ outcome }) => outcome === 'positive'));

class OrderReader {
  private readonly accounts: Account[] = [];
  private findings: Found[] = [];
  private readonly lines: Spot[] = [];
  private readonly details: (DetailLine & Spot)[] = [];
  private readonly notes: (Spot & { text: string })[] = [];
  /** Stands for the order itself, where a result or a note has no line. */
  private readonly heading: AskedLine;

  constructor(
    private readonly order: Order,
    private readonly setting: Setting,
    private readonly remembered: (wording: string) => Meaning | undefined,
  ) {
    const { test, status, note } = order;
    this.heading = new AskedLine(
      { test, status, note, isolate: '', type: 'words', values: [], unit: undefined, flags: [] },
      setting,
    );
  }

  read(): OrderReading {
    const { order, setting, accounts } = this;
    const tooLong = { accounts, findings: [], loose: undefined, doubt: TOO_LONG };
    this.keepNote(this.heading, -1);
    if (order.lines.length > MOST_LINES) {
      for (const line of order.lines)
        accounts.push({ line, text: `${lineText(line)}\n${line.note}`.trim(), fate: 'unread' });
      return tooLong;
    }
    const read = withPanelsNamed(
      order.lines.map((line) => new AskedLine(line, setting)).map((asked) => ({ asked, reading: readLine(asked) })),
    );
    const hasIsolate = read.some(({ reading }) => mayBeIsolate(reading));
    for (const [at, { asked, reading }] of read.entries()) {
      const alone = reading.as === 'details' && !hasIsolate && !asked.line.parent && reading.otherwise;
      this.take(asked, at, alone ? { as: 'findings', findings: alone } : reading);
    }
    if (this.findings.length > MOST_RESULTS) return tooLong;
    this.explainMeasurements();
    this.readNotes();
    if (this.findings.length > MOST_RESULTS) return tooLong;

    const { loose, unplaced } = attachDetails(this.details, this.findings, setting.lists.organisms);
    for (const { account } of unplaced) account.fate = 'unread';
    const isLatePanel =
      this.findings.length === 0 && !loose.count && (saysSomething(loose) || Object.keys(loose.resistance).length > 0);
    const isUnread = accounts.some(({ fate }) => fate === 'unread');
    const doubt = isUnread
      ? 'Some of its words could not be read with certainty.'
      : isLatePanel
        ? undefined
        : this.doubtOfWhole(loose);
    if (doubt && this.findings.length === 0) this.placeOnOrder(guessesFrom([], setting.order.targets));
    return { accounts, findings: this.findings, loose: isLatePanel || saysSomething(loose) ? loose : undefined, doubt };
  }

  private open(asked: AskedLine, at: number, text: string, fate: Fate): Spot {
    const account = { line: asked.line, text, fate };
    return { asked, at, account, index: this.accounts.push(account) - 1 };
  }

  private place({ asked, at, index }: Omit<Spot, 'account'>, findings: readonly Finding[]): void {
    for (const own of findings)
      this.findings.push({ ...structuredClone(own), line: asked.line, at, account: index, own });
  }

  private placeOnOrder(findings: Finding[]): void {
    this.place({ asked: this.heading, at: -1, index: -1 }, this.heading.withProcedure(findings));
  }

  private keepNote(asked: AskedLine, at: number): void {
    const { note: text } = asked.line;
    if (text) this.notes.push({ ...this.open(asked, at, text, 'note'), text });
  }

  /** Applies what a person said of these words before, or else leaves them for a person. */
  private recall(spot: Spot, said: string, guesses: Finding[]): boolean {
    const { asked, account } = spot;
    const whole = `${this.order.test.name} | ${account.text}`.slice(0, LONGEST_WORDING + 1);
    const wording = plainText(whole.replaceAll('\n', ' | '));
    const meaning = this.remembered(wording);
    account.fate = meaning ? 'remembered' : 'unread';
    this.place(spot, meaning ? asked.withProcedure(meaning.findings) : guesses);
    if (meaning)
      this.details.push({ ...spot, line: asked.line, details: { ...noDetails(), resistance: meaning.resistance } });
    else if (said && whole.length <= LONGEST_WORDING && !has(asked.termsOf(said), 'pointer', 'retraction'))
      account.wording = wording;
    return Boolean(meaning);
  }

  private take(asked: AskedLine, at: number, reading: LineReading): void {
    const { line, text } = asked;
    const spot = this.open(asked, at, lineText(line), reading.as === 'aside' ? reading.fate : fates[reading.as]);
    this.lines.push(spot);
    if (reading.as === 'findings') this.place(spot, reading.findings);
    if (reading.as === 'details')
      this.details.push({ ...spot, line, details: reading.details, isOfDrug: reading.isOfDrug });
    if (reading.as === 'note') this.notes.push({ ...spot, text: valueText(line) });
    if (reading.as !== 'unread') return this.keepNote(asked, at);
    // Its note may be what says what it means, so the two are read and remembered together.
    spot.account.text = [spot.account.text, line.note].filter(Boolean).join('\n');
    spot.account.isCode = /^[\w.-]{2,20}$/.test(text) && asked.termsOf(text).every(({ kind }) => kind === 'unknown');
    this.recall(spot, line.status === 'unknown' ? '' : line.note || valueText(line), reading.guesses);
  }

  /** A cycle threshold or an index, beside the result for the same organism. */
  private explainMeasurements(): void {
    const isRead = ({ account }: Found): boolean => this.accounts[account]?.fate !== 'unread';
    const answered = new Set(this.findings.filter(isRead).flatMap(({ organism }) => organism?.name ?? []));
    const isMeasure = (guess: Found): boolean =>
      !isRead(guess) &&
      answered.has(guess.organism?.name ?? '') &&
      /^[<>= ]*[\d.]+$/.test(guess.line.values[0]?.texts[0] ?? '');
    const measures = new Set(this.findings.filter(isMeasure).map(({ account }) => account));
    this.findings = this.findings.filter(({ account }) => !measures.has(account));
    for (const { index, account } of this.lines)
      if (measures.has(index)) Object.assign(account, { fate: 'measurement', wording: undefined });
  }

  private readNotes(): void {
    const findings = [...this.findings];
    const reader = new NoteReader(findings, this.setting.lists.organisms);
    const isNew = ({ organism }: Finding): boolean =>
      findings.length === 0 ||
      (Boolean(organism) &&
        !['esbl', 'cpe', 'mrsa', 'vre'].includes(organism?.code ?? '') &&
        findings.every((each) => each.organism?.name !== organism?.name));
    for (const { text, ...spot } of this.notes) {
      const { line, test } = spot.asked;
      if (line.status === 'withdrawn') continue;
      const about = spot.at < 0 ? [] : test.targets.flatMap(({ organism }) => organism ?? []);
      const { details, isUnread, hints } = reader.read(text, about);
      if (!isUnread) for (const each of details) this.details.push({ ...spot, ...each, line, isNote: true });
      if (!isUnread) continue;
      const guesses = guessesFrom(spot.asked.termsOf(text.replaceAll('\n', ' ')), []).filter(isNew);
      if (this.recall(spot, text, spot.asked.withProcedure(guesses))) continue;
      for (const { of, resistance } of hints) {
        of.resistance[resistance] = true;
        of.suggested = [...(of.suggested ?? []), resistance];
      }
    }
  }

  private doubtOfWhole(loose: Details): string | undefined {
    const { order, setting } = this;
    const lines = this.lines.map(({ asked, account }): ReadLine => ({ asked, fate: account.fate }));
    if (this.findings.length > 0) return conflictAmong(this.findings, lines, loose, setting);
    const silence = silenceOf(lines, Boolean(order.note), setting);
    if (silence === 'document') return 'Its result is only in the attached document.';
    if (silence === 'harmless') return undefined;
    const isAwaited = order.status === 'awaited' || order.status === 'preliminary';
    const outcome = isAwaited ? 'pending' : order.status === 'not-performed' ? order.status : undefined;
    if (!outcome || silence === 'unexplained') return 'It holds no result that could be read.';
    this.placeOnOrder(
      findingsIn([{ outcome }], { targets: setting.order.targets, identifies: true }) ?? [findingOf({ outcome })],
    );
    return undefined;
  }
}

/** Makes a reader of orders. `remembered` gives what a person said that a wording of this laboratory means. */
export function orderReader(
  lists: ReadingLists,
  remembered: (wording: string) => Meaning | undefined,
): (order: Order) => OrderReading {
  const findDrug = antimicrobialFinder(lists.medications.entries);
  return (order) => {
    const test = readTest(order.test, lists.organisms);
    const setting = { lists, findDrug, order: test, discipline: disciplineOf(order, test) };
    return new OrderReader(order, setting, remembered).read();
  };
}
