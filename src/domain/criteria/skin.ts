import type { Code } from '../lists/define-list';
import type { Evidence } from './evidence';
import type { Isolate, LabReading } from './isolate';

type Organism = Code<'organisms'>;

const FUNGI: Organism[] = ['candida', 'candida-albicans', 'candida-auris', 'dermatophyte', 'fungus'];
const HERPES: Partial<Record<NonNullable<Evidence['infectionType']>, Organism[]>> = {
  'herpes-simplex': ['herpes-simplex'],
  'herpes-zoster': ['varicella-zoster'],
};

/** Antibodies and screening swabs say what a person has met or carries, not what a rash is. */
const isFromLesion = ({ source, procedure }: Isolate): boolean =>
  (source === 'skin' || source === 'wound') && procedure !== 'serology' && procedure !== 'screening';

export function readSkin({ isolates, infectionType }: Evidence): LabReading {
  const herpes = (infectionType && HERPES[infectionType]) ?? Object.values(HERPES).flat();
  const of = (organisms: Organism[]): Isolate[] =>
    isolates.filter(({ organism }) => organism !== null && organisms.includes(organism));
  const sought = of(['scabies', ...FUNGI, ...herpes]);
  return {
    found: {
      scabiesFound: of(['scabies']).some(isFromLesion),
      fungusFound: of(FUNGI).some(isFromLesion),
      herpesFound: of(herpes).some(isFromLesion),
    },
    remarks: [
      sought.length > 0 &&
        !sought.some(isFromLesion) &&
        'Only a specimen from the skin or wound confirms a rash, and not a screening swab or serology.',
    ],
  };
}
