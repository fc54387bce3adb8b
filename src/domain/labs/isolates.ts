import type { Isolate } from '../criteria/isolate';
import type { Code } from '../lists/define-list';
import type { Lists } from '../lists/list';
import { boundsPerMl } from './colony-count';
import type { LabFields } from './lab';

export const LAB_LISTS = ['organisms', 'labProcedures', 'labSources', 'labResults'] as const;
type LabList = (typeof LAB_LISTS)[number];

/** An antigen test may be for GDH or for toxin, and a culture may not have been tested for toxin. */
const difficileTests: Partial<Record<Code<'labProcedures'>, Isolate['difficileTest']>> = {
  toxin: 'toxin',
  pcr: 'toxigenic',
  'toxigenic-culture': 'toxigenic',
  gdh: 'gdh',
};

export function difficileTestOf(procedure: Code<'labProcedures'> | null): Isolate['difficileTest'] {
  return (procedure && difficileTests[procedure]) ?? null;
}

/** Only a final positive result counts toward a definition. */
export function isolatesIn(labs: readonly LabFields[], lists: Lists<LabList>): Isolate[] {
  const { organisms, labProcedures, labSources, labResults } = lists;
  const specimenOf = ({ labId, collectionDate, source }: LabFields): string =>
    [labId, collectionDate, labSources.identityOf(source)].join(' ');
  // A lab's report of "GDH positive, toxin negative" can be on file as two toxin assays.
  const isContradicted = (lab: LabFields): boolean =>
    labs.some(
      (other) =>
        labResults.is(other.result, 'negative') &&
        organisms.is(other.organism, 'c-difficile') &&
        specimenOf(other) === specimenOf(lab) &&
        labProcedures.is(other.procedure, 'toxin') &&
        labProcedures.is(lab.procedure, 'toxin'),
    );
  return labs
    .filter(({ result }) => labResults.is(result, 'positive'))
    .map((lab) => {
      const procedure = labProcedures.codeOf(lab.procedure);
      const told = isContradicted(lab) ? null : difficileTestOf(procedure);
      return {
        labRecordId: lab.id,
        specimen: specimenOf(lab),
        source: labSources.codeOf(lab.source),
        procedure,
        organism: lab.organism === null ? 'unknown' : organisms.codeOf(lab.organism),
        species: organisms.identityOf(lab.organism),
        method: lab.specimenMethod,
        perMl: boundsPerMl(lab),
        difficileTest: told === 'gdh' ? told : (lab.difficileTest ?? told),
      };
    });
}
