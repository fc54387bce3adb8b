import { Select } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import type { ReactElement, ReactNode } from 'react';
import { LAB_REASONS, type LabFields as Lab } from '../../domain/labs/lab';
import { requiredFor } from '../../domain/labs/lab-rules';
import { labProcedureList, labResultList } from '../../domain/labs/lists';
import { DateField } from '../../ui/fields/date-field';
import { FieldGrid } from '../../ui/fields/text-fields';
import { blanks } from '../../ui/forms/edits';
import { todayAt, useWorkplace } from '../../ui/workplace';
import { ListSelect, useList } from '../lists';
import { chooseResult, type ResultValues } from './choose-result';

export const TEST_FIELDS = [
  'collectionDate',
  'cultureDate',
  'procedure',
  'source',
  'reason',
  'result',
  'organism',
  'labId',
  'notes',
] as const;
export type TestValues = Record<Exclude<(typeof TEST_FIELDS)[number], 'reason'>, string | null> & Pick<Lab, 'reason'>;

export function blankTest(today: string): TestValues {
  return { ...blanks(TEST_FIELDS), collectionDate: today };
}

interface Props {
  values: TestValues & ResultValues;
  setValues: (values: Partial<ResultValues>) => void;
  inputProps: (field: (typeof TEST_FIELDS)[number]) => GetInputPropsReturnType;
  /** Another organism from a specimen that is already recorded. */
  sameSpecimen?: boolean;
  /** The Lab ID field. */
  children: ReactNode;
}

export function LabFields({ values, setValues, inputProps, sameSpecimen, children }: Props): ReactElement {
  const today = todayAt(useWorkplace());
  const { result, procedure, cultureDate } = values;
  const results = useList(labResultList);
  const required = requiredFor(result, results);
  const specimen = (field: 'procedure' | 'source'): object => ({
    withAsterisk: required[field],
    disabled: sameSpecimen,
    ...inputProps(field),
  });
  const onDevice = useList(labProcedureList).is(procedure, 'point-of-care');

  return (
    <FieldGrid>
      <ListSelect label="Procedure" list="labProcedures" {...specimen('procedure')} />
      <ListSelect label="Source" list="labSources" {...specimen('source')} />
      <ListSelect
        label="Result"
        list="labResults"
        withAsterisk
        only={(name) =>
          !onDevice ||
          results.is(name, 'preliminary-positive', 'preliminary-negative', 'preliminary-indeterminate', 'refused')
        }
        {...inputProps('result')}
        onChange={(chosen) => setValues(chooseResult(values, chosen, results, today))}
      />
      <ListSelect
        label="Organism"
        list="organisms"
        withAsterisk={required.organism}
        clearable
        {...inputProps('organism')}
      />
      <DateField
        label="Collection date"
        required
        max={today}
        disabled={sameSpecimen}
        {...inputProps('collectionDate')}
      />
      <DateField
        label="Culture date"
        required={required.cultureDate}
        max={today}
        disabled={sameSpecimen && Boolean(cultureDate)}
        description={results.is(result, 'pending') ? 'Please update Culture Date once lab result is known' : undefined}
        {...inputProps('cultureDate')}
      />
      <Select label="Reason" withAsterisk={required.reason} data={LAB_REASONS} {...inputProps('reason')} />
      {children}
    </FieldGrid>
  );
}
