import type { ReactElement } from 'react';
import { z } from 'zod';
import { useQuery } from '../../device/hooks/use-query';
import { can } from '../../domain/core/rights';
import type { ImmunizationRow } from '../../domain/immunizations/immunization';
import { immunizationCoverage, immunizationRates } from '../../domain/immunizations/immunization-rates';
import { formatPercent } from '../../domain/numbers/percent';
import { personStatus, staffCategory, staffCategoryLabels, statusLabels } from '../../domain/people/person';
import { staffRights } from '../../domain/people/rights';
import { yesNoCell } from '../../domain/reports/report';
import { labelOptions } from '../../ui/fields/options';
import { withoutNulls, yesOrNoOptions, type ChoiceFilter } from '../../ui/filters/choice-filters';
import { filterOf } from '../../ui/filters/use-url-filters';
import { Section } from '../../ui/layout/page';
import { Empty, Loaded } from '../../ui/layout/query-states';
import { Table } from '../../ui/tables/table';
import { showDate, useWorkplace } from '../../ui/workplace';
import { describePage, type Details } from '../analysis';
import { FacilitySyncButton } from '../integration';
import { useNameOptions } from '../lists';
import { PersonCell, personTypeChoice, usePersonTypeFilter } from '../person-controls';

const own = z.object({
  byExpiry: filterOf.yesOrNo,
  descriptions: filterOf.texts,
  vaccineTypes: filterOf.texts,
  declined: z.boolean().nullable().catch(false),
  personType: personTypeChoice,
  staffCategory: z.array(staffCategory).catch([]),
  status: z.array(personStatus).catch(['C']),
});

function useChoices(): ChoiceFilter<z.output<typeof own>>[] {
  const { user } = useWorkplace();
  return [
    {
      name: 'byExpiry',
      label: 'Dates',
      placeholder: 'Administration date',
      options: [{ value: true, label: 'By expiry date' }],
    },
    { name: 'descriptions', label: 'Immunization Type', options: useNameOptions('immunizationTypes') },
    { name: 'vaccineTypes', label: 'Vaccine Type', options: useNameOptions('vaccines') },
    { name: 'declined', label: 'Declined', options: yesOrNoOptions, namedOnChip: true },
    usePersonTypeFilter(),
    {
      name: 'staffCategory',
      label: 'Staff Category',
      options: labelOptions(staffCategoryLabels),
      hidden: !can(user, staffRights.read),
    },
    { name: 'status', label: 'Individual Status', options: labelOptions(statusLabels), namedOnChip: true },
  ];
}

function Coverage({ input }: { input: object }): ReactElement | null {
  const coverage = useQuery(immunizationCoverage, input);
  if ('byExpiry' in input) return null;
  return (
    <Section title="Coverage">
      <Loaded query={coverage} what="coverage">
        {(rows) => (
          <Table
            empty={<Empty title="Nobody has a dose in these dates">Widen the dates or filters.</Empty>}
            label="Coverage"
            rows={rows}
            rowKey={({ description, who }) => description + who}
            columns={[
              { title: 'Immunization Type', wrapAt: 130, cell: (row) => row.description },
              { title: 'Who', cell: (row) => row.who },
              { title: 'Coverage', numeric: true, cell: (row) => <b>{formatPercent(row.coverage)}</b> },
              { title: 'Vaccinated', numeric: true, cell: (row) => `${row.covered} of ${row.people}` },
              { title: 'Declined', numeric: true, cell: (row) => row.declined },
            ]}
          />
        )}
      </Loaded>
    </Section>
  );
}

function useDetails(): Details<ImmunizationRow> {
  const workplace = useWorkplace();
  const { places, facilities } = workplace;
  return {
    columns: [
      { title: 'Name', cell: (row) => <PersonCell person={row.person} /> },
      { title: 'Immunization Type', wrapAt: 110, cell: (row) => row.description },
      { title: 'Administration Date', wrapAt: 110, cell: (row) => showDate(workplace, row.date) },
      { title: 'Vaccine Type', cell: (row) => row.vaccineType },
      { title: 'Facility', hidden: facilities.length < 2, cell: (row) => places.facilityName(row.facilityId) },
      { title: 'Location', cell: (row) => row.location },
      { title: 'Lot Number', cell: (row) => row.lotNumber },
      { title: 'Declined?', cell: (row) => yesNoCell(row.declined) },
      { title: 'Reason', cell: (row) => row.declinedReason },
      { title: 'Expiry Date', cell: (row) => showDate(workplace, row.expiry) },
    ],
  };
}

export const ImmunizationRatesPage = describePage({
  analysis: immunizationRates,
  own,
  useChoices,
  inputFor: ({ byExpiry, ...values }, { from, to }) => ({
    ...withoutNulls(values),
    ...(byExpiry ? { byExpiry, expiryStart: from, expiryEnd: to } : { start: from, end: to }),
  }),
  dates: 'Current year',
  dateLabel: ({ byExpiry }) => (byExpiry ? 'Expiry date' : 'Administration date'),
  timeScales: ['week', 'month', 'quarter', 'year'],
  timeScale: 'year',
  charts: ['column', 'pie'],
  Toolbar: FacilitySyncButton,
  Extra: Coverage,
  useDetails,
});
