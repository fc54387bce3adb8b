import { IconPencil } from '@tabler/icons-react';
import { z } from 'zod';
import { isolationDays, NOT_WITH_UNIQUE, siteShown, type IsolationRow } from '../../domain/cases/isolation-days';
import { isolatingKinds } from '../../domain/cases/list-precautions';
import { treatmentRights } from '../../domain/treatments/rights';
import { entryOptions } from '../../ui/fields/options';
import { withoutNulls, type ChoiceFilter } from '../../ui/filters/choice-filters';
import { filterOf } from '../../ui/filters/use-url-filters';
import { useDialog } from '../../ui/forms/drafts';
import { IconButton } from '../../ui/layout/icon-button';
import { mayAt, showDate, useWorkplace } from '../../ui/workplace';
import { describePage, type Details } from '../analysis';
import { PersonCell, personTypeChoice, usePersonTypeFilter } from '../person-controls';
import { PrecautionTags } from './case-tags';
import { PrecautionDialog } from './precaution-dialog';

const own = z.object({
  precautions: filterOf.ids,
  infectionSites: filterOf.ids,
  personType: personTypeChoice,
  uniqueCount: filterOf.yesOrNo,
});

function useChoices(_: unknown, groupBy: string): ChoiceFilter<z.output<typeof own>>[] {
  const { precautionTypes, sites } = useWorkplace();
  return [
    { name: 'precautions', label: 'Precaution', options: entryOptions(isolatingKinds(precautionTypes)) },
    { name: 'infectionSites', label: 'Infection Site', options: entryOptions(sites) },
    usePersonTypeFilter(),
    {
      name: 'uniqueCount',
      label: 'Unique Count',
      placeholder: 'Off',
      options: [{ value: true, label: 'On' }],
      namedOnChip: true,
      hidden: groupBy === 'precaution',
    },
  ];
}

function useDetails(): Details<IsolationRow> {
  const [workplace, editing] = [useWorkplace(), useDialog<IsolationRow>('isolation')];
  const { places } = workplace;
  return {
    columns: [
      { title: 'Name', cell: (row) => <PersonCell person={row.person} /> },
      { title: 'Precaution', cell: (row) => <PrecautionTags precautions={[row]} /> },
      { title: 'Isolation Days', numeric: true, wrapAt: 60, cell: (row) => row.isolationDays },
      { title: 'Days Counted', numeric: true, wrapAt: 60, cell: (row) => row.counted },
      { title: 'Start Date', cell: (row) => showDate(workplace, row.firstDay) },
      { title: 'End Date', cell: (row) => showDate(workplace, row.lastDay) },
      { title: 'Facility', cell: (row) => places.facilityName(row.facilityId) },
      { title: 'Unit', cell: (row) => places.unitName(row.unitId) },
      { title: 'Infection Site', cell: siteShown },
    ],
    actions: (row) => (
      <IconButton
        icon={IconPencil}
        label="Edit"
        disabled={!mayAt(workplace, treatmentRights.modify, row.facilityId)}
        onClick={() => editing.open(row)}
      />
    ),
    dialogs: editing.subject && <PrecautionDialog of={editing.subject} precaution={editing.subject} dialog={editing} />,
  };
}

export const IsolationDaysPage = describePage({
  analysis: isolationDays,
  own,
  useChoices,
  inputFor: (values, { from, to }) => ({ ...withoutNulls(values), start: from, end: to }),
  dates: 'Last 90 Days',
  dateLabel: () => 'Days between',
  groupBy: 'facility',
  ruledOut: ({ uniqueCount }) => (uniqueCount ? ['precaution', NOT_WITH_UNIQUE] : undefined),
  timeScales: ['week', 'month', 'quarter', 'year'],
  charts: ['column', 'line'],
  useDetails,
});
