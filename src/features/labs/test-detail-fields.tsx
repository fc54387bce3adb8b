import type { GetInputPropsReturnType } from '@mantine/form';
import type { ReactElement } from 'react';
import { difficileTestOf } from '../../domain/labs/isolates';
import { TEST_DETAILS, testDetails, type LabFields, type TestDetail } from '../../domain/labs/lab';
import { labProcedureList, labResultList, labSourceList, organismList } from '../../domain/labs/lists';
import { ChoiceButtons } from '../../ui/fields/choice-buttons';
import { labelOptions } from '../../ui/fields/options';
import { Detail } from '../../ui/layout/facts';
import { useList } from '../lists';
import type { TestValues } from './lab-fields';

export type TestDetailValues = Pick<LabFields, TestDetail>;
export const blankDetails: TestDetailValues = { specimenMethod: null, difficileTest: null };

const untilAnswered: Record<TestDetail, string> = {
  specimenMethod: 'Until this is known, a low colony count cannot meet the criteria.',
  difficileTest: 'Until this is known, the result cannot meet the criteria.',
};

interface Props {
  values: TestValues & TestDetailValues;
  inputProps: (field: TestDetail) => GetInputPropsReturnType;
}

/** Asks what the procedure and source leave open. An answer stays in sight, so that it can be taken back. */
export function TestDetailFields({ values, inputProps }: Props): ReactElement[] {
  const [sources, procedures] = [useList(labSourceList), useList(labProcedureList)];
  const [organisms, results] = [useList(organismList), useList(labResultList)];
  const isOpen: Record<TestDetail, boolean> = {
    specimenMethod: sources.is(values.source, 'urine', 'urine-catheter'),
    difficileTest:
      organisms.is(values.organism, 'c-difficile') &&
      results.is(values.result, 'positive') &&
      !difficileTestOf(procedures.codeOf(values.procedure)),
  };
  return TEST_DETAILS.filter((detail) => isOpen[detail] || values[detail]).map((detail) => (
    <div key={detail}>
      <ChoiceButtons<string>
        label={testDetails[detail].label}
        options={labelOptions<string>(testDetails[detail].answers)}
        chosen={[values[detail] ?? null]}
        onTap={(answer) => inputProps(detail).onChange(answer === values[detail] ? null : answer)}
      />
      <Detail>{!values[detail] && untilAnswered[detail]}</Detail>
    </div>
  ));
}
