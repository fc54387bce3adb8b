import { CULTURE_DAYS, findingsIn, isUrine, type Evidence } from './evidence';
import { findingWords, type Finding } from './findings';
import type { Definition, Rule, RuleSet } from './rule-set';
import { signsNotCounted } from './signs-not-counted';

interface Need {
  count: number;
  options: string[];
}

/** The shortest way from what has been found to meeting a rule. */
interface Gap {
  /** How many more findings it takes. Infinite when something found rules it out. */
  missing: number;
  matched: number;
  needs: Need[];
}

/** Facts about the person, which more signs or tests cannot change. */
const SETTLED: readonly Finding[] = ['catheter', 'over65'];

const sum = (gaps: readonly Gap[], part: 'missing' | 'matched'): number =>
  gaps.reduce((total, gap) => total + gap[part], 0);
const nearestFirst = (a: Gap, b: Gap): number =>
  a.missing === b.missing ? b.matched - a.matched : a.missing - b.missing;
const lacking = (words: string): Gap => ({ missing: 1, matched: 0, needs: [{ count: 1, options: [words] }] });

function gapIn(rule: Rule, found: ReadonlySet<Finding>): Gap {
  if (typeof rule === 'string') {
    if (found.has(rule)) return { missing: 0, matched: 1, needs: [] };
    return SETTLED.includes(rule) ? { missing: Infinity, matched: 0, needs: [] } : lacking(findingWords[rule]);
  }
  if ('not' in rule) return { missing: found.has(rule.not) ? Infinity : 0, matched: 0, needs: [] };
  const gaps = ('all' in rule ? rule.all : rule.of).map((part) => gapIn(part, found));
  const taken = 'all' in rule ? gaps : gaps.toSorted(nearestFirst).slice(0, rule.atLeast);
  const gap = {
    missing: sum(taken, 'missing'),
    matched: sum(taken, 'matched'),
    needs: taken.flatMap((each) => each.needs),
  };
  if ('all' in rule || gap.missing === 0 || taken.some(({ missing }) => missing > 1)) return gap;
  if (rule.words) return lacking(rule.words);
  const options = gaps.filter(({ missing }) => missing === 1).flatMap(({ needs }) => needs[0]?.options ?? []);
  return { ...gap, needs: [{ count: gap.missing, options: [...new Set(options)] }] };
}

const either = new Intl.ListFormat('en-GB', { type: 'disjunction' });

function inWords(needs: readonly Need[]): string {
  return needs
    .map(({ count, options }) => (count > 1 ? `${count} more of ${either.format(options)}` : either.format(options)))
    .join('; and ');
}

export interface Verdict {
  /** Empty when no definition is met. */
  ruleIds: string[];
  /** The definitions that are met, or what the nearest one needs. */
  reason: string;
  /** Each definition that could still apply. `needs` is empty for one that is met. */
  definitions: { name: string; needs: string }[];
  remarks: string[];
}

function applies({ sites, types, onlyItsTypes }: Definition, { site, infectionType }: Evidence): boolean {
  return sites.includes(site) && (!onlyItsTypes || infectionType === null || Boolean(types?.includes(infectionType)));
}

function remarksOn(evidence: Evidence, found: ReadonlySet<Finding>, rules: RuleSet): string[] {
  const { isolates, site } = evidence;
  const urine =
    site === 'UTI' && rules.limits.urine && !found.has('urineCulture') && !found.has('catheterCulture')
      ? isolates.filter(({ source }) => isUrine(source))
      : [];
  return [
    ...signsNotCounted(evidence, found, rules),
    urine.length > 0 &&
      (urine.some(({ perMl }) => perMl === null)
        ? 'The linked urine culture has no colony count.'
        : 'The linked urine culture has too few colonies or too many species for the way it was collected.'),
    evidence.hasDistantResult && `A result collected more than ${CULTURE_DAYS} days from onset does not count.`,
    rules.notes[site],
  ].filter((remark) => typeof remark === 'string');
}

/** Undefined when the rule set has no definition for this site and type. */
export function evaluate(rules: RuleSet, evidence: Evidence): Verdict | undefined {
  const found = findingsIn(evidence, rules);
  const gaps = rules.definitions
    .filter((definition) => applies(definition, evidence))
    .map((definition) => ({ ...definition, ...gapIn(definition.rule, found) }))
    .filter(({ missing }) => missing < Infinity);
  const met = gaps.filter(({ missing }) => missing === 0);
  const recorded = met.some(({ overrules }) => overrules) ? met.filter(({ overrules }) => overrules) : met;
  // The type that the nurse chose comes first, then whichever the findings point to.
  const nearest =
    gaps.find(({ types }) => types?.includes(evidence.infectionType ?? '')) ??
    gaps.toSorted((a, b) => Number(b.matched > 0) - Number(a.matched > 0) || nearestFirst(a, b))[0];
  if (!nearest) return undefined;
  const lack = `needs ${inWords(nearest.needs)}${gaps.length > 1 ? ` (${nearest.name})` : ''}`;
  return {
    ruleIds: recorded.map(({ id }) => id),
    reason: met.length > 0 ? recorded.map(({ name }) => name).join('; ') : lack,
    definitions: gaps.map(({ name, needs }) => ({ name, needs: inWords(needs) })),
    remarks: remarksOn(evidence, found, rules),
  };
}
