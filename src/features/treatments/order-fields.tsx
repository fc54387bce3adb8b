import { Autocomplete, Select } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import type { ReactElement } from 'react';
import type { LabFields } from '../../domain/labs/lab';
import { labResultList, organismList } from '../../domain/labs/lists';
import { offered, textOf } from '../../domain/lists/pick-lists';
import { medicationList } from '../../domain/treatments/lists';
import { resistantTo } from '../../domain/treatments/resisted-drugs';
import { entryOptions } from '../../ui/fields/options';
import { Offer } from '../../ui/layout/offer';
import { ListSelect, useEntries, useList } from '../lists';

export const OTHER = 'Other';

interface Props {
  inputProps: (field: 'medicationId' | 'dosage' | 'frequency' | 'route') => GetInputPropsReturnType;
  withOther?: boolean;
}

/** What is given, how much, how often and how. They lay out in their parent's grid. */
export function OrderFields({ inputProps, withOther }: Props): ReactElement {
  const [medication, dosage] = [inputProps('medicationId'), inputProps('dosage')];
  const medications = useEntries('medications').filter(({ id, archived }) => !archived || id === medication.value);
  const dosages = offered(useEntries('dosages')).map((entry) => entry.displayText);
  return (
    <>
      <Select<number | string>
        label="Medication"
        withAsterisk
        searchable
        allowDeselect={false}
        nothingFoundMessage={withOther ? 'Not listed: choose Other' : 'Nothing matches'}
        data={[...entryOptions(medications), ...(withOther ? [{ value: OTHER, label: OTHER }] : [])]}
        {...medication}
      />
      <Autocomplete
        label="Dosage"
        size="md"
        withAsterisk
        data={dosages}
        {...dosage}
        value={(dosage.value as string | null) ?? ''}
      />
      <ListSelect label="Frequency" list="frequencies" withAsterisk {...inputProps('frequency')} />
      <ListSelect label="Route" list="routes" withAsterisk {...inputProps('route')} />
    </>
  );
}

export function ResistanceWarning({
  medicationId,
  labs,
}: {
  medicationId: number | string | null;
  labs: readonly LabFields[];
}): ReactElement | null {
  const [medications, organisms, labResults] = [useList(medicationList), useList(organismList), useList(labResultList)];
  if (typeof medicationId !== 'number') return null;
  const resistant = resistantTo(medicationId, labs, { medications, organisms, labResults });
  if (resistant.length === 0) return null;
  return (
    <Offer urgent>
      {resistant.join(' and ')} in this case’s culture is resistant to {textOf(medications.entries, medicationId)}. Tell
      the prescriber.
    </Offer>
  );
}
