import { resistanceLabels, type Resistance } from '../lists/resistance';
import { noDetails, type Finding } from './order';
import { has, sentencesOf, telling } from './scan';
import { readSentence, resistanceIn, type Claim } from './statement';
import { mayHave, withSubjects, type Subject } from './subjects';
import { builtInOrganism, type Organism, type Outcome, type Term } from './tables/terms';

/** What a text is the answer to. */
export interface Question {
  /** What was looked for. */
  targets: readonly Subject[];
  /** The answer is whatever was found, so that an organism's name alone is a find. */
  identifies: boolean;
}

export function findingOf(claim: Claim): Finding {
  const { subject, outcome, count, isFlora } = claim;
  return { ...noDetails(), outcome, organism: subject?.organism, resistance: resistanceIn(claim), count, isFlora };
}

const soughtAs = { methicillin: 'mrsa', vancomycin: 'vre', esbl: 'esbl', carbapenemase: 'cpe' } as const;

/** A negative keeps the name of what was looked for: "No MRSA" does not say "no Staphylococcus aureus". */
function nameSought(organism: Organism, { resistance, standsFor }: Subject): Organism {
  const [name] = standsFor?.alone?.code ? [] : (Object.keys(resistance) as Resistance[]);
  if (name === 'carbapenem' || name === 'multidrug') return { name: `${resistanceLabels[name]} ${organism.name}` };
  if (name) return builtInOrganism(soughtAs[name]);
  return organism.type ? { name: `${organism.name} ${organism.type}` } : organism;
}

function asSought(claim: Claim): Finding {
  const { subject, outcome } = claim;
  if (!subject?.organism || outcome === 'positive') return findingOf(claim);
  return { ...findingOf(claim), organism: nameSought(subject.organism, subject), resistance: {} };
}

const contradict = (a: Claim, b: Claim): boolean =>
  a.outcome !== b.outcome &&
  JSON.stringify([a.subject?.organism, a.subject?.resistance]) ===
    JSON.stringify([b.subject?.organism, b.subject?.resistance]);

const MOST_CLAIMS = 50;

function ofTargets(bare: readonly Claim[], { targets }: Question): Finding[] | undefined {
  const [count, another] = bare.flatMap((claim) => claim.count ?? []);
  const [said, ...others] = new Set(bare.flatMap((claim) => claim.outcome ?? []));
  if (others.length > 0 || another) return undefined;
  if (bare.some(({ isFlora }) => isFlora)) return [findingOf({ outcome: 'negative', isFlora: true })];
  // Growth, or a count, of the one thing that was looked for.
  const outcome =
    said ?? (count?.colonyComparator?.startsWith('<') || count?.colonyCount === 0 ? undefined : 'positive');
  // What grows on a plate for MRSA has yet to be identified.
  const isUnidentified = !said && targets.some(({ standsFor }) => standsFor);
  if (!outcome || isUnidentified || (outcome === 'positive' && targets.length !== 1)) return undefined;
  if (targets.length === 0) return [findingOf({ outcome, count })];
  return targets.map((subject) => asSought({ subject, outcome, count }));
}

/** The results that some claims amount to. Undefined where they leave any doubt. */
export function findingsIn(claims: readonly Claim[], question: Question): Finding[] | undefined {
  const bare = claims.filter(({ subject }) => !subject);
  if (claims.length === 0 || claims.length > MOST_CLAIMS) return undefined;
  if (bare.length === claims.length) return ofTargets(bare, question);

  // Beside a negative, a name on its own may be part of the same list.
  const isDenied = claims.some(({ outcome, isFlora }) => outcome === 'negative' && !isFlora);
  const isAffirmed = !isDenied && (question.identifies || bare.some(({ outcome }) => outcome === 'positive'));
  const named = claims
    .filter(({ subject }) => subject)
    .map((claim): Claim => ({ ...claim, outcome: claim.outcome ?? (isAffirmed ? 'positive' : undefined) }));
  const finds = named.filter(({ outcome }) => outcome === 'positive');
  const [count, another] = bare.flatMap((claim) => (claim.isFlora ? [] : (claim.count ?? [])));
  const fits = ({ outcome, isFlora }: Claim): boolean =>
    isFlora ||
    (outcome === 'positive' || !outcome ? finds.length > 0 : named.every((each) => each.outcome === outcome));
  // Under "MRSA culture", a plain Staphylococcus aureus may or may not be what was sought.
  const sought = question.targets.flatMap(({ organism, resistance }) => (organism ? Object.keys(resistance) : []));
  const isUntold = ({ subject }: Claim): boolean =>
    sought.length > 0 && Object.keys(subject?.resistance ?? {}).length === 0;
  const hasFlora = bare.some(({ isFlora }) => isFlora);
  const isClear =
    named.every(({ outcome, subject }) => outcome && subject?.organism) &&
    bare.every(fits) &&
    !named.some((a) => named.some((b) => contradict(a, b))) &&
    !finds.some((find) => isUntold(find) || find.count?.colonyCount === 0) &&
    !another &&
    (!count || (finds.length === 1 && !hasFlora && !finds[0]?.count));
  if (!isClear) return undefined;
  const findings = named.map((claim) => asSought(claim.outcome === 'positive' && count ? { ...claim, count } : claim));
  const distinct = [...new Map(findings.map((each) => [JSON.stringify(each), each])).values()];
  return hasFlora ? distinct.map((each) => ({ ...each, isBesideFlora: true })) : distinct;
}

/** A sentence such as "ESBL producer" describes the organism before it. */
export function withAttributes(claims: readonly Claim[]): Claim[] {
  const joined: Claim[] = [];
  for (const claim of claims) {
    const { subject, outcome = 'positive' } = joined.at(-1) ?? {};
    const said = claim.subject?.standsFor;
    if (
      subject?.organism &&
      !subject.standsFor &&
      outcome === 'positive' &&
      said &&
      !claim.count &&
      mayHave(subject.organism, said)
    )
      joined.push({
        ...joined.pop(),
        subject: { ...subject, resistance: { ...subject.resistance, ...resistanceIn(claim) } },
      });
    else joined.push(claim);
  }
  return joined;
}

function likelyOutcome(terms: readonly Term[]): Outcome | undefined {
  const [outcome, another] = new Set(terms.flatMap((term) => (term.kind === 'outcome' ? term.outcome : [])));
  if (another || has(terms, 'not', 'no', 'flora')) return undefined;
  return outcome ?? (has(terms, 'growth', 'count') ? 'positive' : undefined);
}

/** What to offer a reviewer for a text that was not understood. The result is left blank unless the words suggest one. */
export function guessesFrom(terms: readonly Term[], targets: readonly Subject[]): Finding[] {
  const claims = sentencesOf(terms).flatMap((sentence): Claim[] => {
    const subjects = withSubjects(telling(sentence)).filter((part) => part.kind === 'subject');
    const [count, another] = sentence.flatMap((term) => (term.kind === 'count' ? term.count : []));
    const likely = { outcome: likelyOutcome(sentence), count: another || subjects.length > 1 ? undefined : count };
    return readSentence(sentence) ?? subjects.map((subject) => ({ subject, ...likely }));
  });
  const named = claims.filter(({ subject }) => subject?.organism);
  const outcome = likelyOutcome(terms);
  const guesses = named.length > 0 ? named : targets.length > 0 ? targets.map((subject) => ({ subject })) : [{}];
  return guesses.slice(0, MOST_CLAIMS).map((claim: Claim) => {
    const guess = { ...claim, outcome: claim.outcome ?? (guesses.length === 1 ? outcome : undefined) };
    return guess.outcome ? asSought(guess) : findingOf(guess);
  });
}
