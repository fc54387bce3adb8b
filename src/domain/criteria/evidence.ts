import { groupBy } from '../core/group-by';
import type { Finding } from './findings';
import type { Measurements } from './measurements';
import type { Degrees, RuleSet } from './rule-set';

/** A positive result that is linked to the case. */
export interface Isolate {
  /** The same for organisms that grew from one specimen. */
  specimen: string;
  source: string;
  organism: string;
  method: 'voided' | 'inAndOut' | 'catheter' | null;
  perMl: number | null;
}

/** A specimen further than this from onset says nothing of this illness. */
export const CULTURE_DAYS = 30;

export interface Evidence {
  site: string;
  infectionType: string | null;
  ticked: readonly Finding[];
  measured: Measurements;
  catheter: boolean;
  age: number | null;
  isolates: readonly Isolate[];
  /** A positive result was left out for its date. */
  hasDistantResult: boolean;
}

type Limits = RuleSet['limits'];

/** Whole tenths, because 38.0 - 36.9 is a hair over 1.1 in floating point. */
const tenths = (value: number): number => Math.round(value * 10);

/** Undefined when no temperature was taken. */
function feverIn(measured: Measurements, limits: Limits): { fever: boolean; highFever: boolean } | undefined {
  const { temperature, temperatureUnit: unit, temperatureRoute, temperatureRepeated, baselineTemperature } = measured;
  if (temperature === null) return undefined;
  const above = (limit: Degrees | undefined): boolean =>
    limit !== undefined && tenths(temperature) > tenths(limit[unit]);
  const rise = baselineTemperature === null ? -Infinity : tenths(temperature) - tenths(baselineTemperature);
  const risen =
    'above' in limits.rise ? rise > tenths(limits.rise.above[unit]) : rise >= tenths(limits.rise.atLeast[unit]);
  const repeated = temperatureRepeated && above(limits.repeatedFever?.[temperatureRoute]);
  return { fever: above(limits.fever) || repeated || risen, highFever: above(limits.highFever) };
}

function measuredFindings({ measured, age, catheter }: Evidence, limits: Limits): Partial<Record<Finding, boolean>> {
  const { oxygenSaturation: oxygen, baselineOxygen, respiratoryRate, pulse, whiteCount } = measured;
  const breaths = respiratoryRate ?? 0;
  return {
    catheter,
    over65: (age ?? 0) > 65,
    xrayPneumonia: measured.xray === 'pneumonia',
    leukocytosis: (whiteCount ?? 0) > (limits.whiteCount ?? Infinity),
    fastPulse: (pulse ?? 0) > (limits.pulse ?? Infinity),
    fastBreathing:
      'above' in limits.respiratoryRate
        ? breaths > limits.respiratoryRate.above
        : breaths >= limits.respiratoryRate.atLeast,
    lowOxygen:
      oxygen !== null &&
      limits.oxygen &&
      (oxygen < limits.oxygen.below || (baselineOxygen ?? 0) - oxygen > limits.oxygen.fall),
  };
}

export const isUrine = (source: string | null): boolean => /urin/i.test(source ?? '');

/** Most of what grows from a stool lives there, ordinary E. coli included. */
const ENTERIC =
  /salmonell|shigell|O157|shiga|campylobacter|yersinia|vibrio|listeria|giardia|cryptosporid|entamoeba|(rota|noro|sapo|astro|adeno)virus/i;

function labFindings({ isolates, catheter }: Evidence, { urine: least }: Limits): Partial<Record<Finding, boolean>> {
  const from = (source: RegExp): Isolate[] => isolates.filter((isolate) => source.test(isolate.source));
  const [urine, stool] = [isolates.filter(({ source }) => isUrine(source)), from(/stool|fec|faec/i)];
  const specimens = groupBy(urine, (isolate) => isolate.specimen);
  const grew = (method: NonNullable<Isolate['method']>): boolean =>
    urine.some((isolate) => {
      const unstated = /cath/i.test(isolate.source) ? 'inAndOut' : 'voided';
      const species = new Set(specimens.get(isolate.specimen)?.map(({ organism }) => organism)).size;
      return (
        least !== undefined &&
        (isolate.method ?? (catheter && !/midstream|void/i.test(isolate.source) ? 'catheter' : unstated)) === method &&
        (isolate.perMl ?? 0) >= least[method] &&
        (method !== 'voided' || species <= least.species)
      );
    });
  return {
    urineCulture: grew('voided') || grew('inAndOut'),
    catheterCulture: grew('catheter'),
    bloodMatchesUrine: from(/blood/i).some(({ organism }) => urine.some((each) => each.organism === organism)),
    stoolPathogen: stool.some(({ organism }) => ENTERIC.test(organism)),
    norovirus: stool.some(({ organism }) => /noro/i.test(organism)),
    cDifficile: stool.some(({ organism }) => /difficile/i.test(organism)),
    labConfirmed: isolates.some(({ organism }) => /scabi|herpes|zoster|candida|phyt|fung/i.test(organism)),
  };
}

const implied: [Finding, Finding][] = [
  ['dryCough', 'cough'],
  ['purulentSputum', 'sputum'],
];

/** What is true of a case under one rule set's limits. A temperature that was taken overrules a tick for fever. */
export function findingsIn(evidence: Evidence, { limits }: RuleSet): Set<Finding> {
  const fever = feverIn(evidence.measured, limits);
  const workedOut = Object.entries({
    ...fever,
    ...measuredFindings(evidence, limits),
    ...labFindings(evidence, limits),
  });
  const found = new Set([
    ...evidence.ticked.filter((finding) => finding !== 'fever' || !fever),
    ...workedOut.flatMap(([finding, holds]) => (holds ? (finding as Finding) : [])),
  ]);
  for (const [specific, general] of implied) if (found.has(specific)) found.add(general);
  return found;
}
