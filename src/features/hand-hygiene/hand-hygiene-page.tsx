import { IconHandSanitizer } from '@tabler/icons-react';
import { type ReactElement } from 'react';
import { z } from 'zod';
import { can } from '../../domain/core/rights';
import { handHygiene } from '../../domain/hand-hygiene/compliance';
import { complianceReport, groupingLabels, GROUPINGS } from '../../domain/hand-hygiene/compliance-report';
import { complianceExport } from '../../domain/hand-hygiene/exports';
import { listObservers } from '../../domain/hand-hygiene/list-observations';
import { ACTIONS, assignedNameLabel } from '../../domain/hand-hygiene/observation';
import { observationRights } from '../../domain/hand-hygiene/rights';
import { STATUSES } from '../../domain/practice/tally';
import { entryOptions, labelOptions, textOptions } from '../../ui/fields/options';
import { TextField } from '../../ui/fields/text-fields';
import { choiceFilters } from '../../ui/filters/choice-filters';
import { placesIn } from '../../ui/filters/location-choice';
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
import { ObservationsSection } from './observations-section';
import { QuotaSection } from './quota-section';

const practice: Practice<keyof typeof groupingLabels> = {
  title: 'Hand Hygiene',
  what: 'hand hygiene compliance',
  seenLabel: 'Observed',
  words: handHygiene,
  groupingLabels,
  chartTypes: ['stacked', 'pie', 'bar', 'column', 'report'],
  launch: {
    label: 'Launch Hand Hygiene App',
    to: '/observe',
    icon: IconHandSanitizer,
    right: observationRights.record,
  },
  report: complianceReport,
  reportExport: complianceExport,
  observers: listObservers,
};

const filterSchema = practiceFilters.extend({
  moments: filterOf.ids,
  outcomes: z.array(z.enum(ACTIONS)).catch([]),
  compliance: z.array(z.enum(STATUSES)).catch([]),
  groupBy: z.enum(GROUPINGS).catch('moment'),
});

export function HandHygienePage(): ReactElement {
  const workplace = useWorkplace();
  const filters = useUrlFilters(filterSchema, { ...ANY_OBSERVER, assignedName: '' });
  const { values, set } = filters;
  const { location, deleted, assignedName } = values;
  const assigned = can(workplace.user, observationRights.readComments) && assignedNameLabel(workplace.settings);
  const choices = choiceFilters(
    [
      { name: 'moments', label: 'Moment', options: entryOptions(workplace.moments) },
      { name: 'workerTypes', label: 'HCW Type', options: entryOptions(workplace.workerTypes) },
      { name: 'outcomes', label: 'Outcome', options: textOptions(ACTIONS), namedOnChip: true },
      { name: 'compliance', label: 'Compliance', options: labelOptions(handHygiene.statusLabels), namedOnChip: true },
      DELETED_CHOICES,
    ],
    values,
    set,
  );
  const byAssignedName = {
    field: assigned && (
      <TextField
        label={assigned}
        placeholder="All"
        maxLength={250}
        value={assignedName}
        onChange={(event) => set({ assignedName: event.currentTarget.value })}
      />
    ),
    chips: assignedName ? [{ label: `${assigned}: ${assignedName}`, remove: () => set({ assignedName: '' }) }] : [],
  };
  const filter = { ...sightingFilter(values, workplace), ...deletedFilterFor(deleted) };

  return (
    <PracticePage practice={practice} filters={filters} choices={choices} last={byAssignedName}>
      <QuotaSection places={placesIn(location, workplace)} />
      <ObservationsSection location={location} filter={filter} />
    </PracticePage>
  );
}
