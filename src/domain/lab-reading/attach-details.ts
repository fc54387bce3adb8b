import type { Resistance } from '../lists/resistance';
import type { List } from '../lists/list';
import type { AskedLine, LineReading } from './asked-line';
import { noDetails, type Details, type Finding, type Line } from './order';
import { scan } from './scan';
import { mayHave } from './subjects';

/** A finding with the line that it came from. */
export interface Placed extends Finding {
  line: Line;
  /** The place of its line in the order. */
  at: number;
}

const WORST_FIRST = ['R', 'I', 'S', null];

/** False, having added nothing, if the two give different counts. */
export function addDetails(to: Details, { count, resistance, susceptibilities, notes }: Details): boolean {
  if (count && to.count && JSON.stringify(count) !== JSON.stringify(to.count)) return false;
  to.count ??= count;
  // One gene that is absent does not rule out another.
  for (const [name, isFound] of Object.entries(resistance)) to.resistance[name as Resistance] ||= isFound;
  for (const test of susceptibilities) {
    // A drug can have a breakpoint for urine and another for blood. The worse result is the safer to act on.
    const earlier = to.susceptibilities.find(({ medicationId }) => medicationId === test.medicationId);
    if (!earlier) to.susceptibilities.push({ ...test });
    else if (WORST_FIRST.indexOf(test.result) < WORST_FIRST.indexOf(earlier.result)) earlier.result = test.result;
  }
  to.notes.push(...notes);
  return true;
}

export const saysSomething = ({ count, resistance, susceptibilities, notes }: Details): boolean =>
  Boolean(count) || Object.values(resistance).includes(true) || susceptibilities.length + notes.length > 0;

export function only<Item>(items: readonly Item[] = []): Item | undefined {
  return items.length === 1 ? items[0] : undefined;
}

/** Of those that a panel's parent could be. A parent that names another isolate or another genus is none of them. */
export function parentAmong<Isolate extends { code: string; isolate: string; name: string }>(
  isolates: readonly Isolate[],
  { code, isolate, organism }: NonNullable<Line['parent']>,
  organisms: List<'organisms'>,
): Isolate | undefined {
  const nameIn = (text: string): string | undefined =>
    scan(text.slice(0, 250), organisms).flatMap((term) => (term.kind === 'organism' ? term.organism.name : []))[0];
  const wanted = nameIn(organism ?? '');
  const narrowed = (among: readonly Isolate[], fits: (each: Isolate) => boolean): readonly Isolate[] =>
    among.some(fits) ? among.filter(fits) : among;
  const possible = isolates
    .filter((each) => !isolate || (each.isolate ? each.isolate === isolate : !/^[2-9]$/.test(isolate)))
    .filter(({ name }) => !wanted || (nameIn(name) ?? wanted).split(' ')[0] === wanted.split(' ')[0]);
  const ofTest = narrowed(possible, (each) => each.code === code);
  return only(narrowed(ofTest, ({ name }) => Boolean(wanted) && nameIn(name) === wanted));
}

interface Read {
  asked: AskedLine;
  reading: LineReading;
}

const findIn = ({ reading }: Read): Finding | undefined =>
  reading.as === 'findings' ? only(reading.findings.filter(({ outcome }) => outcome === 'positive')) : undefined;

/** A panel may begin by repeating its organism, which is then no second find, and says whose the lines after it are. */
export function withPanelsNamed(lines: readonly Read[]): Read[] {
  const cultured = new Set(
    lines.flatMap((each) => (each.asked.line.parent ? [] : (findIn(each)?.organism?.name ?? []))),
  );
  const renamed = new Map<Line['parent'], Line['parent']>();
  return lines.map((each) => {
    const [{ line }, find] = [each.asked, findIn(each)];
    const { parent } = line;
    if (!parent) return each;
    if (find?.organism) renamed.set(parent, { organism: find.organism.name });
    line.parent = renamed.get(parent) ?? parent;
    return find && cultured.has(find.organism?.name ?? '')
      ? { ...each, reading: each.asked.detail({ count: find.count, resistance: find.resistance }) }
      : each;
  });
}

export interface DetailLine {
  details: Details;
  line: Line;
  at: number;
  /** Where its words name the finding. */
  of?: Placed;
  /** Its resistance is only implied, so it is dropped for an organism that cannot have it. */
  isOfDrug?: boolean | undefined;
  isNote?: boolean;
}

/** Finds the isolate that each line of details is about. */
function isolateFinder(
  lines: readonly DetailLine[],
  findings: readonly Placed[],
  organisms: List<'organisms'>,
): (each: DetailLine) => Placed | undefined {
  const finds = findings.filter(({ outcome, organism }) => outcome === 'positive' || (!outcome && organism));
  const isolates = finds.map((finding) => ({
    finding,
    code: finding.line.test.code,
    isolate: finding.line.isolate,
    name: finding.organism?.name ?? '',
  }));
  const parents = new Map<Line['parent'], Placed | undefined>();
  // Sub-IDs may only number the lines. They number isolates if one test has several.
  const own = lines.filter(({ isNote }) => !isNote);
  const areKeys =
    new Set(own.map(({ line }) => `${line.test.code} ${line.isolate}`)).size >
    new Set(own.map(({ line }) => line.test.code)).size;

  const [firstCount, firstOther] = [
    own.find(({ details }) => details.count),
    own.find(({ details }) => !details.count),
  ];

  function byPlace(among: readonly Placed[], { line, at, details }: DetailLine): Placed | undefined {
    const [[first, second], start] = [among, (details.count ? firstCount : firstOther)?.at ?? -1];
    const before = among.findLast((each) => each.at < at);
    // Organism, count, organism, count: only then does a line's place say whose it is.
    const isInterleaved =
      first && second && start > first.at && start < second.at && (!line.isolate || !before?.line.isolate);
    return isInterleaved ? only(among.filter((each) => each.at === before?.at)) : undefined;
  }

  return (each) => {
    const { line, details } = each;
    const { parent, isolate } = line;
    const ofLine = each.of ?? only(finds.filter((find) => find.line === line));
    if (ofLine) return ofLine;
    if (parent && !parents.has(parent)) parents.set(parent, parentAmong(isolates, parent, organisms)?.finding);
    if (parent && (parent.isolate || parent.organism || (parents.get(parent) && !areKeys))) return parents.get(parent);
    const keyed = findings.filter(
      (find) => find.line.isolate && [isolate, isolate.split('.')[0]].includes(find.line.isolate),
    );
    if (keyed.length > 0 && (finds.length !== 1 || keyed.some(({ organism }) => !organism))) return only(keyed);
    if (keyed.length === 0 && isolate && areKeys && finds.some((find) => find.line.isolate)) return undefined;
    const among = findings.filter((find) => finds.includes(find) || (find.isFlora && details.count));
    const [gene] = each.isOfDrug ? [] : foundIn(details);
    const able = gene ? among.filter(({ organism }) => organism && mayHave(organism, { resistance: gene })) : among;
    return only(able) ?? (parent ? undefined : byPlace(among, each)) ?? (details.count && only(findings));
  };
}

const foundIn = ({ resistance }: Details): Resistance[] =>
  (Object.keys(resistance) as Resistance[]).filter((name) => resistance[name]);

/** Adds each line's details to its isolate. `unplaced` are those that fit none, or contradict another. */
export function attachDetails<Each extends DetailLine>(
  lines: readonly Each[],
  findings: readonly Placed[],
  organisms: List<'organisms'>,
): { loose: Details; unplaced: Each[] } {
  const [loose, isolateOf] = [noDetails(), isolateFinder(lines, findings, organisms)];
  const unplaced = lines.filter((each) => {
    const isolate = isolateOf(each);
    const { organism } = isolate ?? {};
    const impossible = foundIn(each.details).filter((resistance) => organism && !mayHave(organism, { resistance }));
    if ((impossible.length > 0 && !each.isOfDrug) || (each.details.count && isolate?.isBesideFlora && !each.of))
      return true;
    const resistance = Object.fromEntries(
      Object.entries(each.details.resistance).filter(([name]) => !impossible.includes(name as Resistance)),
    );
    return !addDetails(isolate ?? loose, { ...each.details, resistance }) || (!isolate && each.details.count);
  });
  return { loose, unplaced };
}
