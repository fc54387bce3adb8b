import { groupBy } from '../core/group-by';
import { declineIn } from './daily-living';
import type { Finding } from './findings';
import type { Measurements } from './measurements';
import { missingFeatures } from './mental-status';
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

/** What a measurement says of a finding: undefined when it was not taken, and then a tick stands. */
type Judged = Partial<Record<Finding, boolean | undefined>>;

function feverIn(measured: Measurements, limits: Limits): Judged {
  const { temperature, temperatureUnit: unit, temperatureRoute: route, baselineTemperature } = measured;
  if (temperature === null) return {};
  const above = (limit: Degrees | undefined): boolean =>
    limit !== undefined && tenths(temperature) > tenths(limit[unit]);
  const rise = baselineTemperature === null ? -Infinity : tenths(temperature) - tenths(baselineTemperature);
  const risen =
    'above' in limits.rise ? rise > tenths(limits.rise.above[unit]) : rise >= tenths(limits.rise.atLeast[unit]);
  const repeated = measured.temperatureRepeated && above(limits.repeatedFever?.[route]);
  return { fever: above(limits.fever[route]) || repeated || risen, highFever: above(limits.highFever) };
}

const over = (value: number | null | undefined, limit = Infinity): boolean | undefined =>
  typeof value === 'number' ? value > limit : undefined;

function measuredFindings(measured: Measurements, limits: Limits): Judged {
  const { oxygenSaturation: oxygen, baselineOxygen, respiratoryRate } = measured;
  const [cells, bands] = [over(measured.whiteCount, limits.whiteCount), over(measured.bandPercent, limits.bandPercent)];
  const { points, halfScored } = declineIn(measured.dailyLiving);
  const breaths = limits.respiratoryRate;
  return {
    ...feverIn(measured, limits),
    xrayPneumonia: measured.xray === 'pneumonia',
    // The tick stands for either, so it takes both to overrule it.
    leukocytosis: cells || bands || (cells === undefined ? undefined : bands),
    fastPulse: over(measured.pulse, limits.pulse),
    fastBreathing:
      respiratoryRate === null
        ? undefined
        : 'above' in breaths
          ? respiratoryRate > breaths.above
          : respiratoryRate >= breaths.atLeast,
    lowOxygen:
      oxygen === null
        ? undefined
        : limits.oxygen && (oxygen < limits.oxygen.below || (baselineOxygen ?? 0) - oxygen > limits.oxygen.fall),
    functionalDecline: halfScored.length === 0 && points >= (limits.decline ?? Infinity),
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
  ['mentalChange', 'delirium'],
];

/** What is true of a case under one rule set's limits. What can be worked out overrules a tick. */
export function findingsIn(evidence: Evidence, { limits }: RuleSet): Set<Finding> {
  const { ticked, measured, catheter, age } = evidence;
  const judged: Judged = {
    catheter,
    over65: over(age, 65),
    mentalChange: missingFeatures(ticked).length === 0,
    ...measuredFindings(measured, limits),
    ...labFindings(evidence, limits),
  };
  const found = new Set(
    [...ticked, ...(Object.keys(judged) as Finding[])].filter((each) => judged[each] ?? ticked.includes(each)),
  );
  for (const [specific, general] of implied) if (found.has(specific)) found.add(general);
  return found;
}
