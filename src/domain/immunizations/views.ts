import { orSay } from '../reports/for-readers';
import { committeeSections, type CommitteeSection } from '../views/committee-report';
import { eventsOf, onTimeline } from '../views/timeline';
import { describeImmunization, immunizationRecord } from './immunization';
import { coverageTable, immunizationCoverage } from './immunization-rates';
import { seasonDates, seasonLabel, seasonOf } from './seasons';

const doses = eventsOf(immunizationRecord, (each) => ({
  date: each.date,
  title: describeImmunization(each),
  detail: each.declinedReason ?? each.vaccineType,
}));

const coverage: CommitteeSection = async ({ ask, range }) => {
  const season = seasonOf(range.to);
  const rows = await ask(immunizationCoverage, { status: ['C'], start: seasonDates(season).from, end: range.to });
  return {
    tables: [
      orSay(
        coverageTable(`Vaccine coverage in ${seasonLabel(season)}, of those here at the period’s end`, rows),
        'No vaccine was recorded as given or declined.',
        rows.every(({ covered, declined }) => covered + declined === 0),
      ),
    ],
  };
};

export const contributions = [onTimeline('immunization', doses, 90), committeeSections.add(coverage, 60)];
