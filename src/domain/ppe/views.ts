import { can } from '../core/rights';
import type { Breakdown } from '../practice/breakdown';
import { complianceTable, shareAtAGlance } from '../practice/committee-tables';
import type { DateRange } from '../time/date-range';
import {
  committeeMeasures,
  committeeSections,
  type Committee,
  type CommitteeMeasure,
  type CommitteeSection,
} from '../views/committee-report';
import { ppeCompliance } from './ppe-queries';
import { ppeRights } from './rights';

const report = ({ from, to }: DateRange, { ask }: Committee): Promise<Breakdown> =>
  ask(ppeCompliance, { start: from, end: to });

const measure: CommitteeMeasure = {
  label: 'PPE compliance',
  of: async (range, committee) =>
    can(committee.user, ppeRights.read) ? shareAtAGlance(await report(range, committee)) : null,
};

const section: CommitteeSection = async (committee) => ({
  tables: can(committee.user, ppeRights.read) ? [complianceTable('PPE', await report(committee.range, committee))] : [],
});

export const contributions = [committeeMeasures.add(measure, 50), committeeSections.add(section, 40)];
