import { Autocomplete, NativeSelect } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { useQuery } from '../../device/hooks/use-query';
import { isLowClearance, LOW_CLEARANCE, type Entry } from '../../domain/antivirals/entry';
import { offered } from '../../domain/lists/pick-lists';
import { fullName } from '../../domain/people/person';
import { listProviders } from '../../domain/people/providers';
import { DateField } from '../../ui/fields/date-field';
import { EntrySelect } from '../../ui/fields/entry-select';
import { NumberField } from '../../ui/fields/number-field';
import { offeredOr } from '../../ui/fields/options';
import { TextField } from '../../ui/fields/text-fields';
import { ListSelect, useEntries } from '../lists';
import { useKeptFacilityIds } from '../person-controls';

/** The fields of an order, as a form holds them. They lay out in their parent's grid. */

export type Order = { [Field in Exclude<keyof Entry, 'decision' | 'ofTreatment'>]: Entry[Field] | null };
export type Errors = Partial<Record<string, ReactNode>>;

export const NO_ORDER: Order = {
  medicationId: null,
  dosage: null,
  frequency: null,
  route: null,
  provider: null,
  startDate: null,
  endDate: null,
  note: null,
};

interface Props {
  order: Order;
  errors: Errors;
  onChange: (changes: Partial<Order>) => void;
}

export function useFrequencies(): string[] {
  return offered(useEntries('frequencies')).map(({ displayText }) => displayText);
}

/** With `ifBlank` it is optional, and that says what a blank means. */
export function PrescriberField({ order, errors, onChange, ifBlank }: Props & { ifBlank?: string }): ReactElement {
  const providers = useQuery(listProviders, { facilityIds: useKeptFacilityIds() }).data ?? [];
  return (
    <Autocomplete
      label="Prescriber"
      size="md"
      withAsterisk={!ifBlank}
      placeholder={ifBlank ?? 'Choose, or type a name'}
      data={[...new Set(providers.map(fullName))]}
      value={order.provider ?? ''}
      error={errors.provider}
      onChange={(provider) => onChange({ provider })}
    />
  );
}

export function DrugFields({
  order,
  errors,
  onChange,
  medicationIds,
}: Props & { medicationIds: number[] }): ReactElement {
  const antivirals = useEntries('medications').filter(({ id }) => medicationIds.includes(id));
  return (
    <>
      <EntrySelect
        label="Medication"
        withAsterisk
        entries={offeredOr(antivirals, order.medicationId)}
        value={order.medicationId}
        error={errors.medicationId}
        onChange={(medicationId) => onChange({ medicationId })}
      />
      <ListSelect
        label="Route"
        list="routes"
        withAsterisk
        value={order.route}
        error={errors.route}
        onChange={(route) => onChange({ route })}
      />
      <PrescriberField {...{ order, errors, onChange }} />
    </>
  );
}

/** The dose is typed and never picked, so that nothing here suggests one. A unit draws dozens, so they are light. */
export function DoseFields(props: Props & { frequencies: string[]; required?: boolean }): ReactElement {
  const { order, errors, onChange, frequencies, required = true } = props;
  return (
    <>
      <TextField
        label="Dose"
        placeholder="As ordered"
        withAsterisk={required}
        value={order.dosage}
        error={errors.dosage}
        onChange={({ currentTarget }) => onChange({ dosage: currentTarget.value })}
      />
      <NativeSelect
        label="Frequency"
        size="md"
        withAsterisk={required}
        data={[...new Set(['', ...frequencies, order.frequency ?? ''])]}
        value={order.frequency ?? ''}
        error={errors.frequency}
        onChange={({ currentTarget }) => onChange({ frequency: currentTarget.value || null })}
      />
    </>
  );
}

export function DayFields({ order, errors, onChange, mustStop }: Props & { mustStop: boolean }): ReactElement {
  return (
    <>
      <DateField
        label="Start date"
        required
        value={order.startDate}
        error={errors.startDate}
        onChange={(startDate) => onChange({ startDate })}
      />
      <DateField
        label="Stop date"
        required={mustStop}
        value={order.endDate}
        error={errors.endDate}
        onChange={(endDate) => onChange({ endDate })}
      />
    </>
  );
}

export type TypedClearance = number | string | null;

export function ClearanceField(props: {
  value: TypedClearance;
  error: ReactNode;
  onChange: (value: TypedClearance) => void;
}): ReactElement {
  return (
    <NumberField
      label="Creatinine clearance"
      placeholder="mL/min, if known"
      description={isLowClearance(props.value) && `Under ${LOW_CLEARANCE} mL/min: make sure that the prescriber knows`}
      styles={{ description: { color: 'var(--mantine-color-text)', fontWeight: 600 } }}
      inputWrapperOrder={['label', 'input', 'description', 'error']}
      {...props}
    />
  );
}

/** One row's share of a command's errors, by field. */
export function errorsOfRow(errors: Errors, at: number): Errors {
  const own = Object.entries(errors).filter(([path]) => path.startsWith(`rows.${at}.`));
  return Object.fromEntries(own.map(([path, message]) => [path.slice(path.lastIndexOf('.') + 1), message]));
}
