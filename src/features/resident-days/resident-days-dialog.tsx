import { Button, Group, Modal, SimpleGrid, Stack, Switch } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useDisclosure, useMediaQuery } from '@mantine/hooks';
import { useState, type ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { useQuery } from '../../device/hooks/use-query';
import { unitKey } from '../../domain/census/whereabouts';
import { renameErrors } from '../../domain/core/problem';
import { can } from '../../domain/core/rights';
import { caseRights } from '../../domain/people/rights';
import { residentDaysGrid, type GridRow } from '../../domain/resident-days/grid';
import { saveResidentDays, yearAndMonth, type DaysEntry } from '../../domain/resident-days/typed-days';
import { NumberField } from '../../ui/fields/number-field';
import { DateRangeFilter, datesIn, type DateChoice } from '../../ui/filters/date-range-filter';
import { placesIn, type LocationChoice } from '../../ui/filters/location-choice';
import { LocationFilter } from '../../ui/filters/location-filter';
import { useConfirm } from '../../ui/forms/confirm-dialog';
import type { Dialog } from '../../ui/forms/drafts';
import { SavingForm } from '../../ui/forms/saving-form';
import { Hint, Part } from '../../ui/layout/page';
import { Loaded } from '../../ui/layout/query-states';
import { keeps, useWorkplace } from '../../ui/workplace';
import { beyondBeds } from './beyond-beds';
import { DaysTable } from './days-table';
import { UploadDialog } from './upload-dialog';

/** What has been typed in a cell, and what it held before. */
type Change = Omit<DaysEntry, 'total'> & { total: number | string | null; was: number | null };

export function ResidentDaysDialog({
  location: start,
  dialog,
}: {
  location: LocationChoice;
  dialog: Dialog;
}): ReactElement {
  const [workplace, save, confirm] = [useWorkplace(), useCommand(saveResidentDays), useConfirm()];
  const [location, setLocation] = useState(start);
  const [dates, setDates] = useState<DateChoice>('Last 3 full months');
  const { from, to } = datesIn(dates, workplace, location.facilityId);
  const filter = { ...placesIn(location, workplace), dateRangeStart: from, dateRangeEnd: to };
  const grid = useQuery(residentDaysGrid, filter);
  const form = useForm<{ changes: Record<string, Change> }>({
    initialValues: { changes: {}, ...dialog.entered() },
    onValuesChange: dialog.remember,
  });
  const changes = Object.entries(form.values.changes).filter(([, { total, was }]) => total !== was);
  const [wantsToEdit, setEditing] = useState(false);
  const [uploading, upload] = useDisclosure();
  const [editing, readOnly] = [wantsToEdit || changes.length > 0, !can(workplace.user, caseRights.modify)];

  function field(row: GridRow, month: string, { typed, census, rated }: GridRow['cells'][number]): ReactElement {
    const key = `${unitKey(row)} ${month}`;
    const { facilityId, unitId } = row;
    const change = form.values.changes[key] ?? { facilityId, unitId, ...yearAndMonth(month), total: typed, was: typed };
    return (
      <NumberField
        aria-label={`${row.unit}, ${row.facility}, ${month}`}
        w={104}
        ml="auto"
        styles={{ error: { whiteSpace: 'normal' }, description: { whiteSpace: 'normal' } }}
        inputWrapperOrder={['input', 'description', 'error']}
        description={
          beyondBeds(workplace.units, unitId, month, change.total) ??
          (!rated && change.total === null && 'No rate until typed')
        }
        disabled={!keeps(workplace, facilityId)}
        placeholder={String(census ?? 'Unknown')}
        value={change.total}
        error={form.errors[key]}
        onChange={(total) => form.setValues({ changes: { ...form.getValues().changes, [key]: { ...change, total } } })}
      />
    );
  }

  function close(): void {
    if (changes.length === 0) return dialog.close();
    const children = 'The days that you have typed are not saved.';
    confirm.ask({ title: 'Close without saving?', children, confirmLabel: 'Discard changes', onConfirm: dialog.close });
  }

  return (
    <Modal
      opened
      title="Manage Resident Days"
      size="xl"
      fullScreen={useMediaQuery('(max-width: 36em)')}
      closeOnClickOutside={false}
      closeOnEscape={changes.length === 0}
      onClose={close}
    >
      <SavingForm
        form={form}
        saveLabel="Confirm Changes"
        saveDisabled={changes.length === 0}
        onSave={async () => {
          const started = Object.fromEntries(changes.map(([, { was }], row) => [`entries.${row}.total`, was]));
          await save({ entries: changes.map(([, change]) => change), from: started }).catch(
            renameErrors((path) => changes[Number(path.split('.')[1])]?.[0] ?? path),
          );
          return 'Resident days saved';
        }}
        onSaved={() => {
          form.setValues({ changes: {} });
          setEditing(false);
        }}
        buttons={
          <Button variant="default" onClick={close}>
            Close
          </Button>
        }
      >
        <SimpleGrid cols={{ base: 2, xs: 3 }} spacing="sm">
          <LocationFilter value={location} onChange={setLocation} />
        </SimpleGrid>
        <Group justify="space-between" gap="xs">
          <DateRangeFilter label="Months" required value={dates} facilityId={location.facilityId} onChange={setDates} />
          <Button variant="default" disabled={readOnly || changes.length > 0} onClick={upload.open}>
            Upload Days
          </Button>
        </Group>
        <Part
          title="Existing Resident Days"
          actions={
            <Switch
              label="Edit Table"
              checked={editing}
              disabled={readOnly || changes.length > 0}
              onChange={() => setEditing(!editing)}
            />
          }
        >
          <Stack gap="xs">
            <Loaded query={grid} what="resident days">
              {(data) => <DaysTable {...data} edit={editing ? field : undefined} />}
            </Loaded>
            <Hint>
              Days fill in from the residents' stays. A typed number replaces that until you clear it. A month that the
              stays do not cover, or from before the home kept its records here, has no rate until its days are typed.
            </Hint>
          </Stack>
        </Part>
      </SavingForm>
      {uploading && <UploadDialog filter={filter} onClose={upload.close} />}
      {confirm.dialog}
    </Modal>
  );
}
