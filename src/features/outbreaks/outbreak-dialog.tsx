import { Input, MultiSelect, SegmentedControl, Select, Switch } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import type { ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { inputErrors } from '../../domain/core/parse-input';
import { check, REQUIRED } from '../../domain/core/problem';
import { offered } from '../../domain/lists/pick-lists';
import { SCOPES, TEXT_LIMIT, type OutbreakFields } from '../../domain/outbreaks/outbreak';
import { declareOutbreak, updateOutbreak } from '../../domain/outbreaks/outbreak-commands';
import type { OutbreakRow } from '../../domain/outbreaks/outbreak-row';
import { realUnits } from '../../domain/places/places';
import { ChoiceField } from '../../ui/fields/choice-buttons';
import { DateField } from '../../ui/fields/date-field';
import { EntrySelect } from '../../ui/fields/entry-select';
import { NumberField } from '../../ui/fields/number-field';
import { entryOptions, offeredOr } from '../../ui/fields/options';
import { FieldGrid, NoteField, TextField } from '../../ui/fields/text-fields';
import type { LocationChoice } from '../../ui/filters/location-choice';
import type { Dialog } from '../../ui/forms/drafts';
import { blanks, changesIn, startEdit, type Edit } from '../../ui/forms/edits';
import { FormDialog } from '../../ui/forms/form-dialog';
import { todayAt, useWorkplace } from '../../ui/workplace';
import { useEntries } from '../lists';
import { useWhere } from '../person-controls';

const FIELDS = [
  'scope',
  'unitIds',
  'organism',
  'facStatus',
  'confirmed',
  'declaredDate',
  'caseNumber',
  'caseDefinition',
  'notes',
  'residentsAtRisk',
  'staffAtRisk',
] as const;

type Editable = Pick<OutbreakFields, (typeof FIELDS)[number]>;
type Values = Edit<Editable & { facilityId: number | null; typeValue: number | null }>;

function Fields({ form, isNew }: { form: UseFormReturnType<Values>; isNew: boolean }): ReactElement {
  const workplace = useWorkplace();
  const { keptFacilities, sites, units } = workplace;
  const { facilityId, typeValue, scope, unitIds, organism, facStatus } = form.values;
  const organisms = offered(useEntries('organisms')).map(({ displayText }) => displayText);
  return (
    <>
      <FieldGrid>
        <EntrySelect
          label="Facility"
          withAsterisk
          disabled={!isNew}
          entries={offeredOr(keptFacilities, facilityId)}
          {...form.getInputProps('facilityId')}
          onChange={(id) => form.setValues({ facilityId: id, unitIds: [] })}
        />
        <Input.Wrapper label="Scope" labelElement="div" withAsterisk>
          <SegmentedControl fullWidth aria-label="Scope" data={[...SCOPES]} {...form.getInputProps('scope')} />
        </Input.Wrapper>
      </FieldGrid>
      {scope === 'Unit' && (
        <ChoiceField
          label="Units"
          required
          options={entryOptions(offeredOr(realUnits(units, facilityId), ...unitIds))}
          {...form.getInputProps('unitIds')}
        />
      )}
      <FieldGrid>
        <EntrySelect
          label="Infection Site"
          withAsterisk
          disabled={!isNew}
          entries={offeredOr(sites, typeValue)}
          {...form.getInputProps('typeValue')}
        />
        <DateField
          label="Declared Date"
          required
          max={todayAt(workplace, facilityId)}
          {...form.getInputProps('declaredDate')}
        />
      </FieldGrid>
      <MultiSelect
        label="Causative Organisms"
        searchable
        nothingFoundMessage="Nothing matches"
        data={[...new Set([...organism, ...organisms])]}
        {...form.getInputProps('organism')}
      />
      <FieldGrid>
        <Select
          label="Facility Status"
          allowDeselect={false}
          data={[...new Set([...workplace.settings.facilityStatuses, facStatus])]}
          {...form.getInputProps('facStatus')}
        />
        <TextField label="Case Number" placeholder="From public health" {...form.getInputProps('caseNumber')} />
      </FieldGrid>
      <Switch
        label="Confirmed"
        description="Leave it off while the outbreak is only suspected"
        {...form.getInputProps('confirmed', { type: 'checkbox' })}
      />
      <NoteField label="Case Definition" limit={TEXT_LIMIT} {...form.getInputProps('caseDefinition')} />
      <NoteField label="Notes" limit={TEXT_LIMIT} {...form.getInputProps('notes')} />
      <FieldGrid>
        <NumberField
          label="Residents at risk"
          placeholder="From the census"
          {...form.getInputProps('residentsAtRisk')}
        />
        <NumberField label="Staff at risk" placeholder="From employment dates" {...form.getInputProps('staffAtRisk')} />
      </FieldGrid>
    </>
  );
}

interface NewProps {
  location: LocationChoice;
  dialog: Dialog;
  onDeclared: (id: string) => void;
}

export function NewOutbreakDialog({ location, dialog, onDeclared }: NewProps): ReactElement {
  const [workplace, declare] = [useWorkplace(), useCommand(declareOutbreak)];
  const { facilityId, unitId } = useWhere(location);
  const blank: Values['from'] = {
    ...blanks([...FIELDS, 'typeValue']),
    facilityId,
    scope: 'Unit',
    unitIds: unitId ? [unitId] : [],
    organism: [],
    facStatus: workplace.settings.facilityStatuses[0] ?? '',
    confirmed: false,
    declaredDate: todayAt(workplace, facilityId),
  };
  return (
    <FormDialog<Values>
      title="New Outbreak"
      initialValues={{ ...blank, from: blank }}
      dialog={dialog}
      doing="creating the outbreak"
      onSave={async (values) => {
        check({
          unitIds: values.scope === 'Unit' && values.unitIds.length === 0 && REQUIRED,
          ...inputErrors(declareOutbreak.input, values),
        });
        onDeclared((await declare(values)).id);
        return 'Outbreak declared';
      }}
    >
      {(form) => <Fields form={form} isNew />}
    </FormDialog>
  );
}

export function EditOutbreakDialog({ outbreak, dialog }: { outbreak: OutbreakRow; dialog: Dialog }): ReactElement {
  const update = useCommand(updateOutbreak);
  return (
    <FormDialog<Values>
      title="Edit Outbreak"
      initialValues={startEdit({ ...outbreak, typeValue: outbreak.siteId }, [...FIELDS, 'facilityId', 'typeValue'])}
      dialog={dialog}
      doing="updating the outbreak"
      onSave={(values) => update({ ...changesIn(values), id: outbreak.id }).then(() => 'Outbreak updated')}
    >
      {(form) => <Fields form={form} isNew={false} />}
    </FormDialog>
  );
}
