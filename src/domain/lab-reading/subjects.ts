import { organismFacts } from '../labs/codes/organisms';
import type { Resistance, ResistanceTests } from '../lists/resistance';
import type { List } from '../lists/list';
import type { Organism, Outcome, ResistanceTerm, Term } from './tables/terms';

/** An organism, with what is said of its resistance. */
export interface Subject {
  kind: 'subject';
  /** Absent where only resistance is named, as in a note that says "ESBL producer". */
  organism: Organism | undefined;
  resistance: ResistanceTests;
  /** The resistance that stands in for an organism. */
  standsFor?: ResistanceTerm;
}

export type Part = Subject | Exclude<Term, { kind: 'organism' | 'resistance' }>;

const isAureus = ({ code }: Organism): boolean => code === 'staphylococcus-aureus' || code === 'mrsa';
/** Two species are resistant by nature, and are not VRE. */
const isEnterococcus = ({ name, code }: Organism): boolean =>
  code === 'vre' || code === 'enterococcus' || /^Enterococcus(?! (gallinarum|casseliflavus))/.test(name);
const isGramPositive = ({ name }: Organism): boolean => /coccus|^Clostridi|^MRSA|^VRE/.test(name);
const isVirus = ({ name, code }: Organism): boolean => (code ? !organismFacts[code].genus : /virus/i.test(name));

/** "E. coli, MRSA" is two organisms, and "E. coli, ESBL" is one. */
export function mayHave(organism: Organism, { resistance, isOrganism }: Omit<ResistanceTerm, 'kind'>): boolean {
  if (organism.code === 'cpe' || organism.code === 'esbl')
    return resistance !== 'methicillin' && resistance !== 'vancomycin';
  if (isVirus(organism)) return false;
  if (resistance === 'methicillin')
    return isOrganism ? isAureus(organism) : organism.name.includes('Staph') || isAureus(organism);
  if (resistance === 'vancomycin') return isEnterococcus(organism) || (!isOrganism && isGramPositive(organism));
  return resistance === undefined || resistance === 'multidrug' || !isGramPositive(organism);
}

const testsOf = (resistance: Resistance | undefined, isFound: boolean): ResistanceTests =>
  resistance ? { [resistance]: isFound } : {};

function subjectFor(term: ResistanceTerm): Subject {
  return { kind: 'subject', organism: term.alone, resistance: testsOf(term.resistance, true), standsFor: term };
}

export const isOutcome = (term: Term | undefined, outcome: Outcome): term is Extract<Term, { kind: 'outcome' }> =>
  term?.kind === 'outcome' && term.outcome === outcome;

/** What the terms from `at` say of the resistance of the organism before them, and where that ends. */
function attributeAt(terms: readonly Term[], at: number, subject: Subject): [ResistanceTests, number] | undefined {
  const isApart = terms[at]?.kind === 'comma';
  const [first, second] = terms.slice(at + Number(isApart), at + Number(isApart) + 2);
  const term = [first, second].find((each) => each?.kind === 'resistance');
  if (!term || !subject.organism || !mayHave(subject.organism, term)) return undefined;
  const other = term === first ? second : first;
  const end = at + Number(isApart) + 2;
  const isDenial = other?.kind === 'not' || (isOutcome(other, 'negative') && !other.isOfGrowth);
  const isFound = term.resistance && subject.resistance[term.resistance];
  if (isDenial && isApart && !isFound && (term === second || other?.kind !== 'not'))
    return [testsOf(term.resistance, false), end];
  if (term !== first)
    return isApart && isOutcome(first, 'positive') ? [testsOf(term.resistance, true), end] : undefined;
  // In "E. coli ESBL negative", either may be what was not found.
  if (isOutcome(second, 'negative')) return undefined;
  return [testsOf(term.resistance, true), end - 1];
}

/** Joins each organism with the resistance and the other names beside it. */
export function withSubjects(terms: readonly Term[]): Part[] {
  const parts: Part[] = [];
  for (let at = 0; at < terms.length;) {
    const term = terms[at++];
    if (!term) break;
    if (term.kind !== 'organism' && term.kind !== 'resistance') {
      parts.push(term);
      continue;
    }
    let subject: Subject =
      term.kind === 'organism' ? { kind: 'subject', organism: term.organism, resistance: {} } : subjectFor(term);
    for (;;) {
      const next = terms[at];
      const again = next?.kind === 'comma' ? terms[at + 1] : next;
      const attribute = attributeAt(terms, at, subject);
      if (subject.standsFor && next?.kind === 'organism' && mayHave(next.organism, subject.standsFor)) {
        subject = { kind: 'subject', organism: next.organism, resistance: subject.resistance };
        at++;
      } else if (again?.kind === 'organism' && again.organism.name === subject.organism?.name && !again.organism.type) {
        at += next === again ? 1 : 2;
      } else if (attribute && !(subject.standsFor && next?.kind === 'comma' && !isRepeated(subject, attribute[0]))) {
        subject = { ...subject, resistance: { ...subject.resistance, ...attribute[0] } };
        at = attribute[1];
      } else break;
    }
    parts.push(subject);
  }
  return parts;
}

const isRepeated = ({ resistance }: Subject, tests: ResistanceTests): boolean =>
  Object.entries(tests).every(([name, isFound]) => resistance[name as Resistance] === isFound);

/** The label to record. The lists have entries of their own for MRSA and VRE, which precautions go by. */
export function labelOf(organism: Organism, resistance: ResistanceTests, organisms: List<'organisms'>): string {
  if (resistance.methicillin && isAureus(organism)) return organisms.labelFor('mrsa');
  if (resistance.vancomycin && isEnterococcus(organism)) return organisms.labelFor('vre');
  if (organism.code) return organisms.labelFor(organism.code);
  return organisms.entryOf(organism.name)?.displayText ?? organism.name;
}

/** The same for an organism that is on file already. */
export function resistantName(name: string, resistance: ResistanceTests, organisms: List<'organisms'>): string {
  const organism = { name, code: organisms.codeOf(name) ?? undefined };
  if (organism.code === 'mrsa' && resistance.methicillin === false) return organisms.labelFor('staphylococcus-aureus');
  if (organism.code === 'vre' && resistance.vancomycin === false) return organisms.labelFor('enterococcus');
  const isRenamed =
    (resistance.methicillin && isAureus(organism)) || (resistance.vancomycin && isEnterococcus(organism));
  return isRenamed ? labelOf(organism, resistance, organisms) : name;
}

/** Whether a result on file can have this resistance. */
export function canResist(name: string, resistance: Resistance, organisms: List<'organisms'>): boolean {
  return mayHave({ name, code: organisms.entryOf(name)?.code as Organism['code'] }, { resistance });
}
