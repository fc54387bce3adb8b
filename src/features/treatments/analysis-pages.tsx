import { Text } from '@mantine/core';
import { IconPencil } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { useCommand } from '../../device/hooks/use-command';
import { useQuery } from '../../device/hooks/use-query';
import { fullName } from '../../domain/people/person';
import { listProviders } from '../../domain/people/providers';
import { yesNoCell } from '../../domain/reports/report';
import { distinctNames } from '../../domain/text/matching';
import type { DateRange } from '../../domain/time/date-range';
import { treatmentRights } from '../../domain/treatments/rights';
import { daysOfTherapy, medicationUsage, type PrescriptionRow } from '../../domain/treatments/treatment-analyses';
import { updateTreatment } from '../../domain/treatments/treatment-commands';
import { describeTreatment } from '../../domain/treatments/treatment-row';
import { NumberField } from '../../ui/fields/number-field';
import { entryOptions, textOptions } from '../../ui/fields/options';
import { withoutNulls, yesOrNoOptions, type ChoiceFilter } from '../../ui/filters/choice-filters';
import { filterOf } from '../../ui/filters/use-url-filters';
import { useDialog, type Dialog } from '../../ui/forms/drafts';
import { changesIn, startEdit } from '../../ui/forms/edits';
import { FormDialog } from '../../ui/forms/form-dialog';
import { IconButton } from '../../ui/layout/icon-button';
import type { Column } from '../../ui/tables/columns';
import { mayAt, showDate, useWorkplace, type Workplace } from '../../ui/workplace';
import { describePage, type Details } from '../analysis';
import { useEntries } from '../lists';
import { PersonCell, personTypeChoice, useKeptFacilityIds, usePersonTypeFilter } from '../person-controls';

const own = z.object({
  medications: filterOf.ids,
  classifications: filterOf.texts,
  providers: filterOf.texts,
  prophylactic: filterOf.yesOrNo,
  systemic: filterOf.yesOrNo,
  personType: personTypeChoice,
});

function useChoices(): ChoiceFilter<z.output<typeof own>>[] {
  const medications = useEntries('medications');
  const providers = useQuery(listProviders, { facilityIds: useKeptFacilityIds() }).data ?? [];
  const classes = distinctNames(medications.flatMap(({ classification }) => classification ?? []));
  return [
    { name: 'medications', label: 'Medication', options: entryOptions(medications) },
    { name: 'classifications', label: 'Class', options: textOptions(classes) },
    { name: 'providers', label: 'Provider', options: textOptions(distinctNames(providers.map(fullName))) },
    { name: 'prophylactic', label: 'Prophylactic', options: yesOrNoOptions, namedOnChip: true },
    { name: 'systemic', label: 'Systemic antibacterial', options: yesOrNoOptions, namedOnChip: true },
    usePersonTypeFilter(),
  ];
}

function columnsFor(workplace: Workplace, withDays: boolean): Column<PrescriptionRow>[] {
  return [
    { title: 'Name', cell: (row) => <PersonCell person={row.person} /> },
    { title: 'Medication', wrapAt: 120, cell: (row) => row.medication },
    { title: 'Start Date', cell: (row) => showDate(workplace, row.startDate) },
    { title: 'End Date', cell: (row) => showDate(workplace, row.endDate) },
    { title: 'Rx DOT', numeric: true, wrapAt: 40, cell: (row) => row.days },
    { title: 'Days Counted', numeric: true, wrapAt: 60, hidden: !withDays, cell: (row) => row.counted },
    { title: 'Class', cell: (row) => row.classification },
    { title: 'Prophylactic', cell: (row) => yesNoCell(row.prophylactic) },
    { title: 'Dosage', cell: (row) => row.dosage },
    { title: 'Frequency', cell: (row) => row.frequency },
    { title: 'Route', cell: (row) => row.route },
    { title: 'Provider', cell: (row) => row.provider },
  ];
}

function DaysDialog({ row, dialog }: { row: PrescriptionRow; dialog: Dialog }): ReactElement {
  const [{ settings }, update] = [useWorkplace(), useCommand(updateTreatment)];
  return (
    <FormDialog
      title="Edit Days of Therapy"
      initialValues={startEdit(row, ['daysOfTherapy'])}
      dialog={dialog}
      onSave={(values) => update({ ...changesIn(values), id: row.id }).then(() => 'Days of therapy saved')}
    >
      {(form) => (
        <>
          <Text>
            <b>{row.person && fullName(row.person)}</b> {describeTreatment(row, settings.dateFormat)}
          </Text>
          <NumberField
            label="Days of therapy"
            description="For a drug that is not given every day. Leave it blank to count calendar days"
            {...form.getInputProps('daysOfTherapy')}
          />
        </>
      )}
    </FormDialog>
  );
}

function useDaysDetails(): Details<PrescriptionRow> {
  const [workplace, editing] = [useWorkplace(), useDialog<PrescriptionRow>('days-of-therapy')];
  return {
    columns: columnsFor(workplace, true),
    actions: (row) => (
      <IconButton
        icon={IconPencil}
        label="Edit days of therapy"
        disabled={!mayAt(workplace, treatmentRights.modify, row.facilityId)}
        onClick={() => editing.open(row)}
      />
    ),
    dialogs: editing.subject && <DaysDialog row={editing.subject} dialog={editing} />,
  };
}

function inputFor(values: object, { from, to }: Partial<DateRange>): object {
  return { ...withoutNulls(values), prescriptionStartDateFrom: from, prescriptionStartDateTo: to };
}

export const MedicationUsagePage = describePage({
  analysis: medicationUsage,
  own,
  useChoices,
  inputFor,
  dates: 'Last 90 Days',
  dateLabel: () => 'Start date',
  timeScales: ['month', 'quarter', 'year'],
  charts: ['column', 'pie'],
  useDetails: function useDetails() {
    return { columns: columnsFor(useWorkplace(), false) };
  },
});

const measures = { 1000: 'Per 1,000 resident days', 10_000: 'Per 10,000 resident days', days: 'Days' };

export const DaysOfTherapyPage = describePage({
  analysis: daysOfTherapy,
  own: own.extend({ measure: z.enum(Object.keys(measures)).catch('1000') }),
  measures,
  useChoices,
  inputFor: ({ measure, ...values }, dates) => inputFor({ ...values, per: Number(measure) || null }, dates),
  dates: 'Last 3 full months',
  dateLabel: () => 'Days between',
  timeScales: ['month', 'quarter', 'year'],
  charts: ['column'],
  useDetails: useDaysDetails,
});
