import { showValue } from '../analysis/summary-tables';
import { infectionRates } from '../cases/case-analyses';
import type { QueryContext } from '../core/query';
import { complianceReport, weakestOf } from '../hand-hygiene/compliance-report';
import { immunizationCoverage } from '../immunizations/immunization-rates';
import { seasonDates, seasonLabel, seasonOf } from '../immunizations/seasons';
import { formatPercent } from '../numbers/percent';
import { readReference } from '../reference/reference';
import { counted } from '../reports/chart';
import { addDays, dateIn } from '../time/calendar';
import { describeRange } from '../time/date-range';
import { findCourses, tallies } from '../treatments/stewardship';
import type { Evidence } from './subjects';

const DAYS_CITED = 90;

/** The home's own figures as sentences, from the queries of their pages. With no data there is no sentence. */
export async function evidenceAt(
  facilityId: number,
  context: QueryContext,
): Promise<Record<Evidence, string | undefined>> {
  const reference = await readReference(context.store);
  const end = dateIn(context.now, reference.places.timeZone(facilityId));
  const start = addDays(end, 1 - DAYS_CITED);
  const asked = { facilityIds: [facilityId], start, end };
  const lead = `From ${describeRange(start, end, reference.settings.dateFormat)},`;

  const { overall, groups } = await complianceReport.run(complianceReport.input.parse(asked), context);
  const weakest = weakestOf(groups);
  const courses = tallies((await findCourses(asked, context)).begun).overall;
  const rates = infectionRates.input.parse({ ...asked, onsetDateFrom: start, onsetDateTo: end });
  const { total: infections } = (await infectionRates.summarize(rates, context)).totals;
  const season = seasonOf(end);
  const coverage = await immunizationCoverage.run(
    { ...asked, start: seasonDates(season).from, status: ['C'], personType: 'Client' },
    context,
  );
  const covered = coverage.map(
    (row) => `${row.description} ${formatPercent(row.coverage)} (${row.covered} of ${row.people})`,
  );

  const when = (known: boolean, sentence: string): string | undefined => (known ? sentence : undefined);
  return {
    handHygiene: when(
      overall.total > 0,
      `${lead} hand hygiene compliance was ${formatPercent(overall.compliance)} in ${counted(overall.total, 'observation')}.${weakest ? ` The weakest moment was "${weakest.label}", at ${formatPercent(weakest.compliance)}.` : ''}`,
    ),
    antibiotics: when(
      courses.starts > 0,
      `${lead} there were ${counted(courses.starts, 'antibiotic start')}, ${courses.withoutCriteria} of them without the minimum criteria, and ${counted(courses.overdue, 'overdue review')}.`,
    ),
    infections: when(
      infections.value !== null,
      `${lead} there were ${counted(infections.count, 'resident infection')}, or ${showValue(infections, true)} per 1,000 resident days.`,
    ),
    immunization: when(
      covered.length > 0,
      `Residents' coverage so far in ${seasonLabel(season)} is: ${covered.join('; ')}.`,
    ),
  };
}
