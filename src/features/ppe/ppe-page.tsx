import { IconShieldCheck } from '@tabler/icons-react';
import { type ReactElement } from 'react';
import { z } from 'zod';
import { useQuery } from '../../device/hooks/use-query';
import { can } from '../../domain/core/rights';
import { ppeChecklist } from '../../domain/ppe/checklist';
import { ppeComplianceExport } from '../../domain/ppe/exports';
import { ppe } from '../../domain/ppe/ppe-audit';
import {
  listPpeObservers,
  PPE_GROUPINGS,
  ppeCompliance,
  ppeGroupingLabels,
  type PpeGrouping,
} from '../../domain/ppe/ppe-queries';
import { ppeRights } from '../../domain/ppe/rights';
import { CHART_TYPES } from '../../domain/practice/charts';
import { entryOptions } from '../../ui/fields/options';
import { choiceFilters } from '../../ui/filters/choice-filters';
import { filterOf, useUrlFilters } from '../../ui/filters/use-url-filters';
import { useWorkplace } from '../../ui/workplace';
import {
  ANY_OBSERVER,
  DELETED_CHOICES,
  deletedFilterFor,
  practiceFilters,
  PracticePage,
  sightingFilter,
  type Practice,
} from '../practice';
import { PpeAuditsSection } from './ppe-audits-section';

const practice: Practice<PpeGrouping> = {
  title: 'PPE',
  what: 'PPE compliance',
  seenLabel: 'Audits',
  words: ppe,
  groupingLabels: ppeGroupingLabels,
  chartTypes: CHART_TYPES,
  launch: { label: 'Launch PPE App', to: '/observe/ppe', icon: IconShieldCheck, right: ppeRights.record },
  report: ppeCompliance,
  reportExport: ppeComplianceExport,
  observers: listPpeObservers,
};

const filterSchema = practiceFilters.extend({
  timeScale: practiceFilters.shape.timeScale.unwrap().catch('month'),
  sectionNames: filterOf.ids,
  observationPoints: filterOf.ids,
  auditTypes: filterOf.ids,
  groupBy: z.enum(PPE_GROUPINGS).catch('moment'),
});

export function PpePage(): ReactElement {
  const workplace = useWorkplace();
  const filters = useUrlFilters(filterSchema, ANY_OBSERVER);
  const { values, set } = filters;
  const checklist = useQuery(ppeChecklist, {}).data;
  const { forms = [], steps = [], auditTypes = [] } = checklist ?? {};
  const mayDelete = can(workplace.user, ppeRights.delete);
  const choices = choiceFilters(
    [
      { name: 'sectionNames', label: 'Moment', options: entryOptions(forms) },
      {
        name: 'observationPoints',
        label: 'Observation Point',
        options: steps.map(({ id, label }) => ({ value: id, label })),
      },
      { name: 'auditTypes', label: 'Audit Type', options: entryOptions(auditTypes) },
      { name: 'workerTypes', label: 'HCW Type', options: entryOptions(workplace.workerTypes) },
      ...(mayDelete ? [DELETED_CHOICES] : []),
    ],
    values,
    set,
  );
  const filter = { ...sightingFilter(values, workplace), ...deletedFilterFor(mayDelete ? values.deleted : null) };

  return (
    <PracticePage practice={practice} filters={filters} choices={choices}>
      {checklist && <PpeAuditsSection checklist={checklist} location={values.location} filter={filter} />}
    </PracticePage>
  );
}
