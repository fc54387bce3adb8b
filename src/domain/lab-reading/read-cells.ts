import type { ColonyCount } from '../labs/colony-count';
import type { List } from '../lists/list';
import { addDetails, only } from './attach-details';
import { noDetails, type Finding } from './order';
import { wholeCount } from './read-count';
import { findingOf, findingsIn, withAttributes } from './read-findings';
import { NoteReader } from './read-note';
import { readTest } from './read-test';
import { hedges } from './read-value';
import { has, scan } from './scan';
import { readStatement, type Claim } from './statement';
import { mayHave, type Subject } from './subjects';
import type { Outcome } from './tables/terms';

/** The cells of one row of a spreadsheet, read as the lines of a feed are. Undefined means that a person must say. */

type Organisms = List<'organisms'>;

const LONGEST_CELL = 1000;

function claimsIn(text: string, organisms: Organisms): Claim[] | undefined {
  const claims = text.length <= LONGEST_CELL ? readStatement(scan(text, organisms)) : undefined;
  return claims && withAttributes(claims);
}

/** What a cell under "Organism" says. Its outcome is absent if it only names one. */
export function readOrganismCell(text: string, organisms: Organisms, hasResult: boolean): Finding | undefined {
  const [claims, entry] = [claimsIn(text, organisms), organisms.entryOf(text)];
  const [claim, another] = claims ?? [];
  if (claim?.subject?.organism && !claim.outcome && !another) {
    const finding = findingOf(claim);
    return entry && !entry.code ? { ...finding, organism: { name: entry.displayText } } : finding;
  }
  if (claims) return only(findingsIn(claims, { targets: [], identifies: true }));
  // Beside a result, a name that is not known is taken as it is, unless it seems to say more than a name does.
  const terms = scan(text.slice(0, LONGEST_CELL), organisms);
  const isName =
    /^[\p{L}\d][\p{L}\d .,:'()-]{3,}$/u.test(text) &&
    !hedges(terms) &&
    !has(terms, 'outcome', 'resistance', 'and', 'or', 'pointer', 'count', 'flora', 'method', 'for');
  const isListed = entry && (hasResult || entry.code !== undefined);
  return isListed || (hasResult && isName)
    ? { ...noDetails(), outcome: undefined, organism: { name: text } }
    : undefined;
}

interface Row {
  /** What its Organism cell says. */
  named: Finding | undefined;
  test: string | undefined;
}

/** The same for a result that is a name from the list of results. */
export function withOutcome(
  outcome: Outcome | undefined,
  { named, test }: Row,
  organisms: Organisms,
): Finding | undefined {
  if (named?.outcome && outcome && named.outcome !== outcome && outcome !== 'pending') return undefined;
  if (named?.outcome) return named;
  const asked = readTest({ code: '', loinc: undefined, name: test ?? '' }, organisms);
  const { targets } = asked;
  // An antibody may show only that someone is immune.
  if (outcome === 'positive' && !named && asked.is('antibody')) return undefined;
  const [screened] = outcome === 'positive' && targets.length === 1 ? targets : [];
  const isScreenedFor = named?.organism && screened?.standsFor && mayHave(named.organism, screened.standsFor);
  const resistance = { ...(isScreenedFor && screened.resistance), ...named?.resistance };
  const subject: Subject | undefined = named && { kind: 'subject', organism: named.organism, resistance };
  const sought = subject ? [subject] : outcome === 'positive' ? targets : [];
  if (outcome === 'negative') return only(findingsIn([{ outcome }], { targets: sought, identifies: true }));
  return findingOf({ subject: only(sought), outcome });
}

/** What a cell under "Result" says. Some laboratories put the organism there. */
export function readResultCell(text: string, row: Row, organisms: Organisms): Finding | undefined {
  const [claims = [], { named }] = [claimsIn(text, organisms), row];
  const [claim, another] = claims;
  if (claim?.outcome && !claim.subject && !claim.isFlora && !another) {
    const finding = withOutcome(claim.outcome, row, organisms);
    return finding && { ...finding, count: claim.count ?? finding.count };
  }
  const targets: Subject[] = named?.organism
    ? [{ kind: 'subject', organism: named.organism, resistance: named.resistance }]
    : [];
  const finding = only(findingsIn(claims, { targets, identifies: true }));
  if (!finding || !named?.organism) return finding;
  const isSame =
    finding.organism?.name === named.organism.name && (named.outcome ?? finding.outcome) === finding.outcome;
  return isSame && addDetails(finding, { ...named, resistance: finding.outcome === 'positive' ? named.resistance : {} })
    ? finding
    : undefined;
}

/** Adds the resistance that a note plainly states. False if it speaks of one unclearly. */
export function addNote(finding: Finding, note: string, organisms: Organisms): boolean {
  const { details, hints } = new NoteReader([finding], organisms).read(note.slice(0, LONGEST_CELL));
  for (const { details: said, of } of details) if (of) addDetails(of, { ...said, count: undefined });
  return hints.length === 0;
}

/** `unit` is that of the row's own column, if it has one. */
export function readCountCell(text: string, unit: ColonyCount['colonyUnit'] | undefined): ColonyCount | undefined {
  const { count, hasUnit } = wholeCount(text.slice(0, LONGEST_CELL)) ?? {};
  if (unit && /^\d{1,15}$/.test(text))
    return { colonyCount: Number(text), colonyComparator: null, colonyCountTo: null, colonyUnit: unit };
  if (!count || (hasUnit && unit && unit !== count.colonyUnit)) return undefined;
  // ">100" is how a count in millions per litre is written.
  const isInMillions =
    !hasUnit &&
    !unit &&
    (count.colonyComparator ?? count.colonyCountTo) &&
    (count.colonyCountTo ?? count.colonyCount ?? 0) < 1000;
  return isInMillions ? undefined : { ...count, colonyUnit: unit ?? count.colonyUnit };
}
