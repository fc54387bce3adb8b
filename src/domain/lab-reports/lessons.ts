import { wordsOf } from '../core/labels';
import { describeCount, NO_COUNT } from '../labs/colony-count';
import type { Resistance } from '../lists/resistance';
import type { PersonFields } from '../people/person';
import type { LabReportFields, Proposal, ReportedResult } from './lab-report';
import type { WordingMeaning } from './wordings';

export type Lesson = WordingMeaning & { wording: string };

type Results = readonly ReportedResult[];

function alike(a: Results, b: Results, partOf: (result: ReportedResult) => unknown): boolean {
  return JSON.stringify(a.map(partOf)) === JSON.stringify(b.map(partOf));
}

const growthOf = (result: ReportedResult): unknown => [describeCount(result), result.resistance.toSorted()];
const hasGrowth = ({ colonyCount, resistance }: ReportedResult): boolean =>
  colonyCount !== null || resistance.length > 0;
const isTested = ({ susceptibilities }: ReportedResult): boolean => susceptibilities.length > 0;

/**
 * What was done to the results of the lines that were understood. A note that says "ESBL" in its own way adds that to
 * the one isolate. Undefined if they were changed in any other way.
 */
function resistanceAdded(
  answers: Results,
  proposals: readonly Proposal[],
  mayAdd: (name: Resistance) => boolean,
): Resistance[] | undefined {
  const known = proposals.map((each) => ({
    ...each,
    resistance: each.resistance.filter((name) => !each.suggested.includes(name)),
  }));
  const [isolate, rival] = answers.filter(({ result }) => result === 'positive');
  const before = known.find(({ result }) => result === 'positive')?.resistance ?? [];
  const added = isolate && !rival ? isolate.resistance.filter((name) => !before.includes(name) && mayAdd(name)) : [];
  const without = answers.map((each) => ({
    ...each,
    resistance: each.resistance.filter((name) => !added.includes(name)),
  }));
  const isSame = alike(without, known, (each) => [each.result, each.organism, growthOf(each), each.susceptibilities]);
  return isSame ? added : undefined;
}

/** Whether the answers for the unread lines can only have come from those lines' own words. */
function areFromTheirWords(
  answers: Results,
  guesses: readonly Proposal[],
  { attachments }: LabReportFields,
  lines: number,
): boolean {
  const hasDocument = attachments.length > 0;
  const hasOtherSource = hasDocument || lines > 1;
  // Another line may be what made it MRSA or VRE.
  const isRenamed = guesses.some(({ borrowed }) =>
    borrowed.resistance.some((name) => name === 'methicillin' || name === 'vancomycin'),
  );
  return (
    !isRenamed &&
    alike(answers.filter(isTested), guesses.filter(isTested), ({ susceptibilities }) => susceptibilities) &&
    (!hasOtherSource || alike(answers.filter(hasGrowth), guesses.filter(hasGrowth), growthOf)) &&
    (!hasDocument || answers.every(({ organism }) => !organism || guesses.some((each) => each.organism === organism)))
  );
}

/** "Positive", of a culture or of a test for two viruses, will mean another organism next time. */
function isNamedBy({ line, organism, result }: ReportedResult, { lines, results }: LabReportFields): boolean {
  const guesses = results.filter((each) => each.line === line);
  if (result !== 'positive' || !organism || (lines[line]?.isCode && guesses.length <= 1)) return true;
  const guess = guesses.find((each) => each.organism === organism);
  return guess
    ? guesses.length === 1 || guess.result === result
    : wordsOf(lines[line]?.text ?? '').includes(wordsOf(organism));
}

/** Without what other lines of the report gave it, which they will give again. */
function ownPart(answer: ReportedResult, guesses: readonly Proposal[]): WordingMeaning['results'][number] {
  const { result, organism, colonyCount, colonyComparator, colonyCountTo, colonyUnit, resistance } = answer;
  const borrowed = guesses.filter(({ line }) => line === answer.line).map((each) => each.borrowed);
  return {
    result,
    organism,
    colonyUnit,
    ...(borrowed.some(({ count }) => count) ? NO_COUNT : { colonyCount, colonyComparator, colonyCountTo }),
    resistance: resistance.filter((name) => !borrowed.some((each) => each.resistance.includes(name))),
  };
}

/**
 * What a reviewer's results teach about the lines that were not understood. Nothing, if the answer may have come from
 * anywhere but those words: from a document, or from another line.
 */
export function lessonsIn(
  report: LabReportFields,
  results: Results,
  person: Pick<PersonFields, 'firstName' | 'lastName'>,
): Lesson[] {
  const unread = [...report.lines.entries()].filter(([, { fate }]) => fate === 'unread');
  const isUnread = ({ line }: ReportedResult): boolean => report.lines[line]?.fate === 'unread';
  const isRead = (result: ReportedResult): boolean => !isUnread(result);
  const [answers, guesses] = [results.filter(isUnread), report.results.filter(isUnread)];
  const mayAdd = (name: Resistance): boolean =>
    unread.length === 1 &&
    (report.attachments.length === 0 || report.results.some(({ suggested }) => suggested.includes(name)));
  const resistance = resistanceAdded(results.filter(isRead), report.results.filter(isRead), mayAdd);
  if (!resistance || !areFromTheirWords(answers, guesses, report, unread.length)) return [];

  // Wordings are seen in every facility.
  const names = wordsOf(`${person.firstName} ${person.lastName}`).split(' ');
  const isName = (word: string): boolean => word.length > 1 && names.includes(word);
  return unread.flatMap(([at, { wording }]) => {
    if (!wording || wordsOf(wording).split(' ').some(isName)) return [];
    if (!answers.every((answer) => answer.line !== at || isNamedBy(answer, report))) return [];
    return {
      wording,
      resistance,
      results: answers.filter(({ line }) => line === at).map((each) => ownPart(each, guesses)),
    };
  });
}
