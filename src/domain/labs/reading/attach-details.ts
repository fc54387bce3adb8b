import type { List } from '../../organization/lists/list';
import type { Details, Finding, Line } from './order';
import { scan } from './scan';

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
  for (const [name, isFound] of Object.entries(resistance)) to.resistance[name as 'esbl'] ||= isFound;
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

function only<Item>(items: readonly Item[]): Item | undefined {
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
    .filter((each) => !isolate || !each.isolate || each.isolate === isolate)
    .filter(({ name }) => !wanted || (nameIn(name) ?? wanted).split(' ')[0] === wanted.split(' ')[0]);
  const ofTest = narrowed(possible, (each) => each.code === code);
  return only(narrowed(ofTest, ({ name }) => Boolean(wanted) && nameIn(name) === wanted));
}

/** Finds the isolate that each line of details is about. `places` are those of all such lines. */
export function isolateFinder(
  findings: readonly Placed[],
  places: readonly number[],
  organisms: List<'organisms'>,
): (line: Line, at: number) => Placed | undefined {
  const finds = findings.filter(({ outcome, organism }) => outcome === 'positive' || (!outcome && organism));
  const isolates = finds.map((finding) => ({
    finding,
    code: finding.line.test.code,
    isolate: finding.line.isolate,
    name: finding.organism?.name ?? '',
  }));
  const [first, second] = finds;
  // Organism, count, organism, count: only then does a line's place say whose it is.
  const isInterleaved = first && second && (places[0] ?? -1) > first.at && (places[0] ?? -1) < second.at;
  const parents = new Map<Line['parent'], Placed | undefined>();

  return ({ parent, isolate }, at) => {
    if (parent && !parents.has(parent)) parents.set(parent, parentAmong(isolates, parent, organisms)?.finding);
    if (parent && (parent.isolate || parents.get(parent))) return parents.get(parent);
    const same = findings.filter(({ line }) => line.isolate && [isolate, isolate.split('.')[0]].includes(line.isolate));
    if (same.length > 0 && !(finds.length === 1 && same.every(({ organism }) => organism))) return only(same);
    if (parent) return undefined;
    const before = finds.findLast((each) => each.at < at);
    const isNext = isInterleaved && (!isolate || !before?.line.isolate);
    return only(finds) ?? (isNext ? only(finds.filter((each) => each.at === before?.at)) : undefined);
  };
}
