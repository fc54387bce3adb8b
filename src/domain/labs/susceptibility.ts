import { groupBy } from '../core/group-by';
import { mayBePrimary, type LabFields, type LabResults } from './lab';

export interface Cover {
  medicationId: number;
  /** The organisms that have no result for it. With none, it covers them all. */
  untested: string[];
}

/** The drugs that some organism in these results is susceptible to, and none is resistant or intermediate to. */
export function drugsThatCover(labs: readonly LabFields[], results: LabResults): Cover[] {
  const grown = labs.filter((lab) => mayBePrimary(lab, results));
  const tests = grown.flatMap(({ organism, susceptibilities }) =>
    susceptibilities.map((test) => ({ ...test, organism })),
  );
  const organisms = [...new Set(grown.flatMap(({ organism }) => organism ?? []))];
  return [...groupBy(tests, ({ medicationId }) => medicationId)]
    .filter(([, ofDrug]) => ofDrug.every(({ result }) => result === 'S'))
    .map(([medicationId, ofDrug]) => ({
      medicationId,
      untested: organisms.filter((name) => !ofDrug.some(({ organism }) => organism === name)),
    }));
}
