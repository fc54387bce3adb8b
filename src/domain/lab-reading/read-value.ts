import { organismFacts } from '../labs/codes/organisms';
import type { Code } from '../lists/define-list';
import type { List } from '../lists/list';
import type { Value } from './order';
import { has, scan } from './scan';
import { readStatement, type Claim } from './statement';
import { withSubjects, type Subject } from './subjects';
import { snomedResults } from './tables/codes';
import type { Term } from './tables/terms';

const organismsBySnomed = new Map(
  Object.entries(organismFacts).flatMap(([code, { snomed }]) => (snomed ? [[snomed, code as Code<'organisms'>]] : [])),
);

/** What its code means, if that is known, and then the laboratory's own wordings. */
export function wordingsOf({ snomed = '', texts }: Value): string[] {
  const organism = organismsBySnomed.get(snomed);
  const coded = snomedResults.get(snomed) ?? (organism && organismFacts[organism].label);
  return coded ? [coded, ...texts] : texts;
}

const isNegative = (term: Term): boolean => term.kind === 'outcome' && term.outcome !== 'positive';
/** Whether anything in a text could mean that the organism in it was not found. */
export const hedges = (terms: readonly Term[]): boolean =>
  has(terms, 'no', 'not', 'doubt', 'retraction') || terms.some(isNegative);
const subjectsOf = (claims: readonly Claim[]): Subject[] => claims.flatMap(({ subject }) => subject ?? []);
const genusOf = ({ organism }: Subject): string | undefined =>
  (organism?.code && organismFacts[organism.code].genus) ?? organism?.name.split(' ')[0];

/** SNOMED CT has many thousands of organisms. The name of one that is not known here is kept as the laboratory gave it. */
function conceptNamed(text: string, terms: readonly Term[]): Claim[] | undefined {
  const [subject, another] = withSubjects(terms).filter((part) => part.kind === 'subject');
  if (
    !subject?.organism ||
    another ||
    hedges(terms) ||
    has(terms, 'count', 'flora', 'pointer', 'method', 'for', 'outcome')
  )
    return undefined;
  const name = text.replace(/ \(organism\)$/i, '').slice(0, 250);
  return [{ subject: { ...subject, organism: { name } } }];
}

/** Undefined if it is not understood, or if its code and its wordings disagree. */
export function readValue(value: Value, organisms: List<'organisms'>): Claim[] | undefined {
  const wordings = wordingsOf(value).map((text) => {
    const terms = scan(text, organisms);
    return { terms, claims: readStatement(terms) ?? (value.snomed ? conceptNamed(text, terms) : undefined) };
  });
  const read = wordings.find(({ claims }) => claims)?.claims;
  const [only, more] = read ?? [];
  if (!only || wordings.length === 1) return read;

  const isFind = (read ?? []).every(({ outcome }) => (outcome ?? 'positive') === 'positive');
  const outcomes = (claims: readonly Claim[]): string =>
    [...new Set(claims.map(({ outcome }) => outcome ?? 'positive'))].toSorted().join();
  let merged = only;
  for (const { terms, claims = [] } of wordings) {
    if (claims.length === 0 ? isFind && hedges(terms) : outcomes(claims) !== outcomes(read ?? [])) return undefined;
    if (
      claims.length === 0 &&
      isFind &&
      terms.some((term) => term.kind === 'resistance' && term.resistance && !only.subject?.resistance[term.resistance])
    )
      return undefined;
    const [subject, other] = subjectsOf(claims);
    if (!subject || more) continue;
    if (other || (merged.subject && genusOf(merged.subject) !== genusOf(subject))) return undefined;
    // The words may say more than the code: "Salmonella enteritidis", or "E. coli ESBL".
    const known = merged.subject ?? subject;
    const isNarrower = subject.organism?.name.startsWith(`${known.organism?.name} `);
    const resistance = { ...known.resistance, ...subject.resistance };
    merged = {
      ...merged,
      count: merged.count ?? claims[0]?.count,
      subject: { ...(isNarrower ? subject : known), resistance },
    };
  }
  return more ? read : [merged];
}
