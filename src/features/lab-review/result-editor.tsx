import { Autocomplete, Button, Group, Stack, Text } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { IconX } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import type { Growth, ReportedResult } from '../../domain/lab-reports/lab-report';
import { describeCount } from '../../domain/labs/colony-count';
import { labResultList } from '../../domain/labs/lists';
import { describeResistance } from '../../domain/lists/resistance';
import { outcomeSchema } from '../../domain/labs/slot';
import type { AnyEntry } from '../../domain/lists/entry';
import { offered, textOf } from '../../domain/lists/pick-lists';
import { ChoiceField } from '../../ui/fields/choice-buttons';
import { FieldGroup } from '../../ui/fields/text-fields';
import { Detail } from '../../ui/layout/facts';
import { IconButton } from '../../ui/layout/icon-button';
import { CultureFields, type CultureValues } from '../labs';
import { useEntries, useList } from '../lists';

export type Answer = {
  results: ReportedResult[];
  source: string | null;
  /** The place of one of `results`, the id of a result on file, or "none". */
  owner: string | null;
  /** By the id of an earlier result. */
  stands: Record<string, string | undefined>;
  remember: boolean;
};

export function describeGrowth(growth: Growth, medications: readonly AnyEntry[]): string {
  const tests = growth.susceptibilities.map(
    ({ medicationId, result }) => `${textOf(medications, medicationId)} ${result ?? 'withdrawn'}`,
  );
  return [describeResistance(growth.resistance), describeCount(growth), ...tests, growth.notes]
    .filter(Boolean)
    .join(' · ');
}

interface Props {
  form: UseFormReturnType<Answer>;
  at: number;
  /** Its line was understood, so it starts as one line of text. */
  isSettled: boolean;
}

export function ResultEditor({ form, at, isSettled }: Props): ReactElement | null {
  const [labResults, organisms, medications] = [
    useList(labResultList),
    useEntries('organisms'),
    useEntries('medications'),
  ];
  const [shown, setShown] = useState<'line' | 'result' | 'all'>(isSettled ? 'line' : 'result');
  const [result, path] = [form.values.results[at], `results.${at}`];
  if (!result) return null;
  const growth = describeGrowth(result, medications);
  const found = [result.organism, describeResistance(result.resistance)].filter(Boolean).join(', ');
  const summary = [result.result ? labResults.labelFor(result.result) : 'Withdrawn', found].filter(Boolean).join(': ');

  if (shown === 'line')
    return (
      <Group justify="space-between" wrap="nowrap" gap="xs">
        <div>
          <Text>{summary}</Text>
          <Detail>{describeGrowth({ ...result, resistance: [] }, medications)}</Detail>
        </div>
        <Button variant="subtle" flex="none" aria-label={`Change ${summary}`} onClick={() => setShown('result')}>
          Change
        </Button>
      </Group>
    );
  return (
    <FieldGroup aria-label={`Result ${at + 1}`}>
      <Stack gap="xs">
        <Group gap={4} align="flex-start" wrap="nowrap">
          <Autocomplete
            label="Organism"
            flex={1}
            data={offered(organisms).map(({ displayText }) => displayText)}
            {...form.getInputProps(`${path}.organism`)}
            value={result.organism ?? ''}
            onChange={(organism) => form.setFieldValue(`${path}.organism`, organism || null)}
          />
          <IconButton
            icon={IconX}
            label={`Remove result ${at + 1}`}
            onClick={() => form.removeListItem('results', at)}
          />
        </Group>
        <ChoiceField
          label="Result"
          required
          options={outcomeSchema.options.map((value) => ({ value, label: labResults.labelFor(value) }))}
          {...form.getInputProps(`${path}.result`)}
        />
        {shown === 'all' ? (
          <CultureFields
            values={result as CultureValues}
            inputProps={(field) => form.getInputProps(`${path}.${field}`)}
          />
        ) : (
          <div>
            <Detail>{growth}</Detail>
            <Button variant="subtle" px="xs" onClick={() => setShown('all')}>
              Count and resistance
            </Button>
          </div>
        )}
      </Stack>
    </FieldGroup>
  );
}
