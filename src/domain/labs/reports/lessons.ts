import { wordsOf } from '../../core/labels';
import type { PersonFields } from '../../people/person';
import { describeCount, NO_COUNT } from '../colony-count';
import type { LabReportFields, Proposal, ReportedResult } from './lab-report';
import type { WordingMeaning } from './wordings';

export type Lesson = WordingMeaning & { wording: string };

type Person = Pick<PersonFields, 'firstName' | 'lastName'>;

const summaryOf = (results: readonly ReportedResult[], ...parts: ((result: ReportedResult) => unknown)[]): string =>
  JSON.stringify(results.map((result) => parts.map((part) => part(result))));
const growthOf = (result: ReportedResult): unknown => [describeCount(result), result.resistance.toSorted()];
const hasGrowth = ({ colonyCount, resistance }: ReportedResult): boolean =>
  colonyCount !== null || resistance.length > 0;

/** Without what other lines of the report gave it, which they will give again. */
function ownPart(result: ReportedResult, proposals: readonly Proposal[]): WordingMeaning['results'][number] {
  const { organism, colonyCount, colonyComparator, colonyCountTo, colonyUnit } = result;
  const borrowed = proposals.map((each) => each.borrowed);
  return {
    result: result.result,
    organism,
    colonyUnit,
    ...(borrowed.some(({ count }) => count) ? NO_COUNT : { colonyCount, colonyComparator, colonyCountTo }),
    resistance: result.resistance.filter((name) => !borrowed.some(({ resistance }) => resistance.includes(name))),
  };
}

/**
 * What a reviewer's results teach about the lines that were not understood. Nothing, if the answer may have come from
 * anywhere but those words: from a document, or from another line.
 */
export function lessonsIn(report: LabReportFields, results: readonly ReportedResult[], person: Person): Lesson[] {
  const unread = [...report.lines.entries()].filter(([, { fate }]) => fate === 'unread');
  const isUnread = ({ line }: ReportedResult): boolean => unread.some(([at]) => at === line);
  const [others, proposedOthers] = [
    results.filter((each) => !isUnread(each)),
    report.results.filter((each) => !isUnread(each)),
  ];
  const [guesses, answers] = [report.results.filter(isUnread), results.filter(isUnread)];
  const same = (...parts: Parameters<typeof summaryOf>[1][]): boolean =>
    summaryOf(others, ...parts) === summaryOf(proposedOthers, ...parts);
  // A note that says "ESBL" in its own way adds to the one isolate, and nothing else.
  const [isolate, rival] = others.filter(({ result }) => result === 'positive');
  const known = proposedOthers.find(({ result }) => result === 'positive')?.resistance ?? [];
  const added =
    unread.length === 1 && !rival ? (isolate?.resistance.filter((name) => !known.includes(name)) ?? []) : [];
  const hasDocument = report.attachments.length > 0;

  const isOwn =
    same(
      ({ result, organism }) => [result, organism],
      describeCount,
      ({ susceptibilities }) => susceptibilities,
    ) &&
    (same(growthOf) || (added.length > 0 && !hasDocument)) &&
    answers.every(
      ({ susceptibilities, line }) =>
        susceptibilities.length === 0 ||
        guesses.some(
          (each) =>
            each.line === line &&
            summaryOf([each], () => each.susceptibilities) === summaryOf([each], () => susceptibilities),
        ),
    ) &&
    !guesses.some(
      ({ borrowed }) => borrowed.resistance.includes('methicillin') || borrowed.resistance.includes('vancomycin'),
    ) &&
    (!(hasDocument || unread.length > 1) ||
      summaryOf(answers.filter(hasGrowth), growthOf) === summaryOf(guesses.filter(hasGrowth), growthOf)) &&
    (!hasDocument || answers.every(({ organism }) => !organism || guesses.some((each) => each.organism === organism)));
  if (!isOwn) return [];

  // Wordings are seen in every facility.
  const names = wordsOf(`${person.firstName} ${person.lastName}`).split(' ');
  return unread.flatMap(([at, { wording }]) => {
    if (
      !wording ||
      wordsOf(wording)
        .split(' ')
        .some((word) => word.length > 1 && names.includes(word))
    )
      return [];
    const proposals = guesses.filter(({ line }) => line === at);
    const own = answers.filter(({ line }) => line === at).map((each) => ownPart(each, proposals));
    return { wording, results: own, resistance: added };
  });
}
