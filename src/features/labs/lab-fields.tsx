import { Select } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import { useRef, type ReactElement, type ReactNode } from 'react';
import { LAB_REASONS, type LabFields as Lab } from '../../domain/labs/lab';
import { requiredFor } from '../../domain/labs/lab-rules';
import { DateField } from '../../ui/date-field';
import { FieldGrid } from '../../ui/text-fields';
import { todayAt, useWorkplace } from '../../ui/workplace';
import { ListSelect, useList } from '../lists';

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
  return {
    collectionDate: today,
    cultureDate: null,
    procedure: null,
    source: null,
    reason: null,
    result: null,
    organism: null,
    labId: null,
    notes: null,
  };
}

interface Props {
  values: TestValues;
  inputProps: (field: (typeof TEST_FIELDS)[number]) => GetInputPropsReturnType;
  /** Another organism from a specimen that is already recorded. */
  sameSpecimen?: boolean;
  /** The result has gone from one that found an organism to one that did not. It returns what undoes that. */
  onWithdrawn?: () => () => void;
  /** The Lab ID field. */
  children: ReactNode;
}

export function LabFields({ values, inputProps, sameSpecimen, onWithdrawn, children }: Props): ReactElement {
  const today = todayAt(useWorkplace());
  const { result, procedure, cultureDate } = values;
  const results = useList('labResults');
  const required = requiredFor(result, results);
  const onDevice = useList('labProcedures').is(procedure, 'point-of-care');

  // A slip of the finger must not cost a culture.
  const undoWithdrawal = useRef<() => void>(undefined);

  function chooseResult(chosen: string | null): void {
    inputProps('result').onChange(chosen);
    if (required.organism && result && !requiredFor(chosen, results).organism) {
      const [{ organism }, restoreGrowth] = [values, onWithdrawn?.()];
      inputProps('organism').onChange(null);
      undoWithdrawal.current = () => {
        inputProps('organism').onChange(organism);
        restoreGrowth?.();
      };
    } else if (chosen && requiredFor(chosen, results).organism) {
      if (!values.organism) undoWithdrawal.current?.();
      undoWithdrawal.current = undefined;
    }
    if (!results.is(chosen, 'pending') && !cultureDate) inputProps('cultureDate').onChange(today);
  }

  return (
    <FieldGrid>
      <ListSelect
        label="Procedure"
        list="labProcedures"
        withAsterisk={required.procedure}
        disabled={sameSpecimen}
        {...inputProps('procedure')}
      />
      <ListSelect
        label="Source"
        list="labSources"
        withAsterisk={required.source}
        disabled={sameSpecimen}
        {...inputProps('source')}
      />
      <ListSelect
        label="Result"
        list="labResults"
        withAsterisk
        only={(name) =>
          !onDevice ||
          results.is(name, 'preliminary-positive', 'preliminary-negative', 'preliminary-indeterminate', 'refused')
        }
        {...inputProps('result')}
        onChange={chooseResult}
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
