import { uChart } from '../analysis/charts';
import { rateAtAGlance, ratesByGroup, summaryFor } from '../analysis/committee-rates';
import { NO_RATE_NOTICE } from '../analysis/rating';
import type { Summary } from '../analysis/tabulate';
import { can } from '../core/rights';
import { staffRights } from '../people/rights';
import { counted } from '../reports/chart';
import { withoutAdvice } from '../reports/for-readers';
import type { DateRange } from '../time/date-range';
import type { Committee, CommitteeMeasure, CommitteeSection } from '../views/committee-report';
import { infectionRates } from './case-analyses';

function infections({ from, to }: DateRange, committee: Committee, groupBy = 'infectionSite'): Promise<Summary> {
  return summaryFor(committee, infectionRates, { onsetDateFrom: from, onsetDateTo: to, groupBy });
}

export const infectionMeasure: CommitteeMeasure = {
  label: 'Infections per 1,000 resident days (95% interval)',
  method:
    'An infection rate is the resident cases that began in the period, suspected or confirmed and of any origin, per 1,000 resident days. Its interval says how far chance alone could have moved it.',
  of: async (range, committee) => rateAtAGlance(await infections(range, committee), 'case', 'cases'),
};

export const infectionSection: CommitteeSection = async (committee) => {
  const { range, trend, user } = committee;
  const [bySite, overTime] = [await infections(range, committee), await infections(trend, committee)];
  const [control, staffCases] = [uChart(overTime), bySite.apart[0]?.total.count];
  return {
    chartsAtAGlance: control ? [{ ...control.chart, title: 'Infections by month' }] : [],
    tables: [
      ratesByGroup('Infections by site', ['Infection Site', 'cases'], bySite),
      ratesByGroup('Infections by unit', ['Unit', 'cases'], await infections(range, committee, 'unit')),
    ],
    notes: [
      ...(staffCases ? [`${counted(staffCases, 'staff case')} began in the period. They are in no rate.`] : []),
      ...(can(user, staffRights.read)
        ? []
        : ['Staff cases and staff vaccination are left out, because its author may not see them.']),
      ...(overTime.totals.total.value === null ? ['A period from before these records began has no rate.'] : []),
      ...bySite.notices.filter((notice) => notice !== NO_RATE_NOTICE).map(withoutAdvice),
      ...(control ? ['On the control chart, a month outside the dashed limits is unusual.'] : []),
    ],
  };
};
