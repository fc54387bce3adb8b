import { Button, Group, NativeSelect, Select, Text } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { check, invalid } from '../../domain/core/problem';
import { updateLabs, withNote } from '../../domain/labs/batch-commands';
import { LAB_NOTE_LIMIT, LAB_REASONS, type LabResults } from '../../domain/labs/lab';
import type { LabRow } from '../../domain/labs/lab-row';
import { labErrors, requiredFor } from '../../domain/labs/lab-rules';
import { labResultList } from '../../domain/labs/lists';
import { offered } from '../../domain/lists/pick-lists';
import { fullName } from '../../domain/people/person';
import { DateField } from '../../ui/fields/date-field';
import { FieldGrid, NoteField } from '../../ui/fields/text-fields';
import { useConfirm } from '../../ui/forms/confirm-dialog';
import type { Dialog } from '../../ui/forms/drafts';
import { changesIn, hasChanges, startEdit, type Edit } from '../../ui/forms/edits';
import { FormDialog } from '../../ui/forms/form-dialog';
import { Detail } from '../../ui/layout/facts';
import { todayAt, useWorkplace } from '../../ui/workplace';
import { ListSelect, useEntries, useList } from '../lists';
import { TEST_FIELDS, type TestValues } from './lab-fields';

type Row = Edit<TestValues> & { id: string; name: string; location: string | null };
type Shared = Partial<Pick<TestValues, 'cultureDate' | 'collectionDate' | 'procedure' | 'source' | 'reason' | 'notes'>>;
type Values = { rows: Row[]; shared: Shared };

const labResults = (count: number): string => `${count} lab result${count === 1 ? '' : 's'}`;

const isChanged = ({ result, organism, from }: Row): boolean => result !== from.result || organism !== from.organism;

/** A row as it would be saved. The culture date goes only on results that have changed, unless none has. */
function outcomeOf(
  row: Row,
  { rows, shared: { cultureDate, notes, ...shared } }: Values,
  today: string,
  results: LabResults,
): Row {
  const given = Object.entries(shared).filter(([, value]) => value);
  // A corrected result still counts on the day when it came.
  const usualDate = results.is(row.from.result, 'pending') ? today : (row.cultureDate ?? today);
  const dated = isChanged(row) ? (cultureDate ?? usualDate) : !rows.some(isChanged) && cultureDate;
  return {
    ...row,
    ...Object.fromEntries(given),
    notes: withNote(row.notes, notes),
    ...(dated && !results.is(row.result, 'pending') && { cultureDate: dated }),
  };
}

function FieldsForAll({ form, today }: { form: UseFormReturnType<Values>; today: string }): ReactElement {
  const choice = (field: keyof Shared): object => ({
    placeholder: 'Unchanged',
    ...form.getInputProps(`shared.${field}`),
  });
  return (
    <>
      <DateField label="Collection date for all" max={today} {...form.getInputProps('shared.collectionDate')} />
      <ListSelect label="Procedure for all" list="labProcedures" {...choice('procedure')} />
      <ListSelect label="Source for all" list="labSources" {...choice('source')} />
      <Select label="Reason for all" data={LAB_REASONS} {...choice('reason')} />
      <NoteField
        label="Notes for all"
        placeholder="Added to any note that a result has"
        limit={LAB_NOTE_LIMIT}
        {...form.getInputProps('shared.notes')}
      />
    </>
  );
}

function ResultRows({ form }: { form: UseFormReturnType<Values> }): ReactElement {
  const results = useList(labResultList);
  const [resultNames = [], organisms = []] = [results.entries, useEntries('organisms')].map((entries) =>
    offered(entries).map((entry) => entry.displayText),
  );
  const { rows } = form.values;
  const [lastOrganism, setLastOrganism] = useState<string | null>(null);

  // Results that have already come in are left alone.
  const waiting = rows.every((row) => row.from.result === rows[0]?.from.result)
    ? rows[0]?.from.result
    : results.labelFor('pending');

  // Most of a batch that is positive is positive for one organism.
  const withResult = (row: Row, result: string): Row => ({
    ...row,
    result,
    organism: requiredFor(result, results).organism
      ? (row.organism ?? row.from.organism ?? lastOrganism)
      : requiredFor(row.from.result, results).organism
        ? null
        : row.from.organism,
  });
  const errorIn = (at: number): ReactNode =>
    Object.entries(form.errors).find(([path]) => path.startsWith(`rows.${at}.`))?.[1];

  return (
    <>
      <Group gap="xs">
        <Text fw={600} flex={1}>
          {labResults(rows.length)}
        </Text>
        <NativeSelect
          aria-label="Set the rest"
          value=""
          data={[{ value: '', label: `Set every ${waiting} to…` }, ...resultNames]}
          onChange={({ currentTarget: { value } }) =>
            value &&
            form.setFieldValue(
              'rows',
              rows.map((row) => (row.result === waiting ? withResult(row, value) : row)),
            )
          }
        />
      </Group>
      {rows.map((row, at) => (
        <Group
          key={row.id}
          gap={6}
          align="flex-start"
          pt={6}
          mt={-6}
          style={{ borderTop: '1px solid var(--mantine-color-default-border)' }}
        >
          <div style={{ flex: '1 1 150px', minWidth: 0 }}>
            <Text fw={600} size="sm">
              {row.name}
            </Text>
            <Detail>
              {[row.location, row.result !== row.from.result && `was ${row.from.result}`].filter(Boolean).join(' · ')}
            </Detail>
          </div>
          <NativeSelect
            flex="1 1 150px"
            miw={0}
            aria-label={`Result for ${row.name}`}
            data={[...new Set([row.from.result ?? '', ...resultNames])]}
            value={row.result ?? ''}
            onChange={(event) => form.setFieldValue(`rows.${at}`, withResult(row, event.currentTarget.value))}
          />
          <NativeSelect
            flex="1 1 170px"
            miw={0}
            aria-label={`Organism for ${row.name}`}
            data={[
              { value: '', label: 'No organism' },
              ...new Set([...(row.from.organism ? [row.from.organism] : []), ...organisms]),
            ]}
            value={row.organism ?? ''}
            error={errorIn(at)}
            onChange={({ currentTarget: { value } }) => {
              form.setFieldValue(`rows.${at}.organism`, value || null);
              setLastOrganism(value || null);
            }}
          />
        </Group>
      ))}
    </>
  );
}

interface Props {
  labId: string;
  labs: LabRow[];
  dialog: Dialog;
  onGoBack: () => void;
}

/** Every result of a batch on one screen, saved as one entry. */
export function BatchResults({ labId, labs, dialog, onGoBack }: Props): ReactElement {
  const today = todayAt(useWorkplace(), labs[0]?.facilityId);
  const [update, results] = [useCommand(updateLabs), useList(labResultList)];
  const [more, setMore] = useState(false);
  const rows = labs.map((lab): Row => ({
    ...startEdit<TestValues, keyof TestValues>(lab, TEST_FIELDS),
    id: lab.id,
    name: lab.person ? fullName(lab.person) : 'Now at another facility',
    location: lab.location,
  }));
  const changedIn = (values: Values): Row[] =>
    values.rows.map((row) => outcomeOf(row, values, today, results)).filter(hasChanges);

  const confirm = useConfirm();
  function goBack(): void {
    const entered = dialog.entered() as Values | undefined;
    if (!entered || changedIn(entered).length === 0) onGoBack();
    else
      confirm.ask({ title: 'Warning', children: 'Go back, and drop the changes on this screen?', onConfirm: onGoBack });
  }

  function question(values: Values): string {
    const errors = values.rows.flatMap((row, at) => {
      const outcome = outcomeOf(row, values, today, results);
      return hasChanges(outcome)
        ? Object.entries(labErrors(outcome, today, results)).map(
            ([field, message]) => [`rows.${at}.${field}`, message && `${row.name}: ${message}`] as const,
          )
        : [];
    });
    const overfull = values.rows.find(
      (row) => (withNote(row.notes, values.shared.notes) ?? '').length > LAB_NOTE_LIMIT,
    );
    check({
      ...Object.fromEntries(errors),
      'shared.notes': overfull && `With the note that ${overfull.name} has, this is over ${LAB_NOTE_LIMIT} characters`,
    });
    if (changedIn(values).length === 0) throw invalid({ rows: 'Nothing has been changed.' });
    return `Are you sure you want to update ${labResults(changedIn(values).length)}?`;
  }

  async function save(values: Values): Promise<string> {
    const edits = changedIn(values).map((row) => ({ id: row.id, ...changesIn<TestValues>(row) }));
    const from = edits.flatMap((edit, at) =>
      Object.entries(edit.from).map(([field, value]) => [`rows.${at}.${field}`, value] as const),
    );
    await update({ labId, rows: edits, from: Object.fromEntries(from) });
    return `${labResults(edits.length)} updated`;
  }

  return (
    <FormDialog<Values>
      title={`Select Lab ID: ${labId}`}
      saveLabel="Continue"
      initialValues={{ rows, shared: {} }}
      dialog={dialog}
      question={question}
      onSave={save}
      failureTitle="Error applying batch edit"
      buttons={
        <Button variant="default" onClick={goBack}>
          Go Back
        </Button>
      }
    >
      {(form) => (
        <>
          <FieldGrid>
            <DateField
              label="Culture date"
              description="For the results that you change. Left empty, those that were Pending get today"
              max={today}
              {...form.getInputProps('shared.cultureDate')}
            />
            {more ? (
              <FieldsForAll form={form} today={today} />
            ) : (
              <Button variant="subtle" mt={24} onClick={() => setMore(true)}>
                Change other fields for all
              </Button>
            )}
          </FieldGrid>
          <ResultRows form={form} />
          {confirm.dialog}
        </>
      )}
    </FormDialog>
  );
}
