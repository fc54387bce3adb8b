import type { Evidence } from './evidence';
import { URINE_SOURCES, type Isolate, type LabReading } from './isolate';
import type { RuleSet } from './rule-set';

type Least = NonNullable<RuleSet['limits']['urine']>;

const shortfalls = {
  noCount: 'The linked urine culture has no colony count.',
  tooFew: 'The linked urine culture has too few colonies for the way it was collected.',
  unsure: 'The colony count of the linked urine culture does not show whether there were enough.',
  mixed: 'The linked voided urine grew too many species.',
  voided: 'The linked urine was voided, and with a catheter the specimen must come from the catheter.',
  indwelling: 'The linked urine came from an indwelling catheter, but this case is judged as one without.',
};

const methodOf = ({ method, source }: Isolate): Isolate['method'] =>
  method ?? (source === 'urine-midstream' ? 'voided' : null);

/** With no method, a culture counts only if it would count whichever way it was collected. */
function judged(
  isolate: Isolate,
  species: number,
  catheter: boolean,
  least: Least,
): 'counts' | 'ask' | keyof typeof shortfalls {
  const [method, { perMl, source }] = [methodOf(isolate), isolate];
  if (perMl === null) return 'noCount';
  const shortOf = (limit: number): 'tooFew' | 'unsure' | undefined =>
    perMl.least >= limit ? undefined : perMl.most < limit ? 'tooFew' : 'unsure';
  if (catheter) return method === 'voided' ? 'voided' : (shortOf(least.catheter) ?? 'counts');
  if (method === 'catheter') return 'indwelling';
  const shortfall = shortOf(least[method ?? 'inAndOut']);
  if (shortfall) return shortfall;
  const isMixed = species > least.species;
  if (method) return method === 'voided' && isMixed ? 'mixed' : 'counts';
  const countsAnyway = source === 'urine-catheter' ? !shortOf(least.catheter) : !shortOf(least.voided) && !isMixed;
  return countsAnyway ? 'counts' : 'ask';
}

export function readUrine({ isolates, catheter }: Evidence, least: Least): LabReading {
  const urine = isolates.filter(({ source }) => source !== null && URINE_SOURCES.includes(source));
  const cultures = urine.map((isolate) => {
    const together = urine.filter(({ specimen }) => specimen === isolate.specimen);
    // The method is the specimen's, on whichever of its organisms it was entered.
    const method = isolate.method ?? together.find((each) => each.method)?.method ?? null;
    const species = new Set(together.map((each) => each.species)).size;
    return { ...isolate, verdict: judged({ ...isolate, method }, species, catheter, least) };
  });
  const grew = cultures.some(({ verdict }) => verdict === 'counts');
  const isInBlood = ({ organism, species }: Isolate): boolean =>
    organism !== 'unknown' &&
    organism !== 'other' &&
    isolates.some((each) => each.source === 'blood' && each.species === species);
  const failed = grew ? [] : cultures;
  const unasked = new Map(failed.filter(({ verdict }) => verdict === 'ask').map((each) => [each.specimen, each]));
  return {
    found: { [catheter ? 'catheterCulture' : 'urineCulture']: grew, bloodMatchesUrine: urine.some(isInBlood) },
    remarks: failed.map(({ verdict }) => verdict !== 'ask' && verdict !== 'counts' && shortfalls[verdict]),
    questions: [...unasked.values()].map(({ labRecordId }) => ({
      labRecordId,
      field: 'specimenMethod',
      words: 'How was the urine collected? Its colony count is enough only from an in-and-out catheter.',
    })),
  };
}
