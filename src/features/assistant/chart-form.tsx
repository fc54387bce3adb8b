import { Button, Checkbox, Group, Input, MultiSelect } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { generateChart } from '../../domain/assistant/chart-commands';
import { datasetLabels, DATASETS, type Dataset } from '../../domain/assistant/chart-terms/description';
import { LONGEST_MESSAGE } from '../../domain/assistant/saved-chart';
import { chartTemplates } from '../../domain/assistant/templates';
import { ChoiceButtons } from '../../ui/fields/choice-buttons';
import { LabelSelect } from '../../ui/fields/entry-select';
import { entryOptions, textOptions } from '../../ui/fields/options';
import { TextField } from '../../ui/fields/text-fields';
import { useChosenPlace } from '../../ui/filters/chosen-place';
import { DateRangeFilter, datesIn, type DateChoice } from '../../ui/filters/date-range-filter';
import { facilitiesIn } from '../../ui/filters/location-choice';
import { SavingForm } from '../../ui/forms/saving-form';
import { Section } from '../../ui/layout/page';
import { useWorkplace } from '../../ui/workplace';

export const CHART_FAILED = 'An error has been encountered in chart generation. Please try again later';

const examples: Record<Dataset, string> = {
  outbreaks: 'by infection site',
  handHygiene: 'nurses, by unit',
  cases: 'confirmed UTIs by unit',
  treatments: 'days of therapy by class',
  catheters: 'CAUTI rate, or utilisation',
};

interface Props {
  kind: 'template' | 'custom';
  onBack: () => void;
  onMade: (chartId: string) => void;
}

export function ChartForm({ kind, onBack, onMade }: Props): ReactElement {
  const [workplace, generate] = [useWorkplace(), useCommand(generateChart)];
  const { place } = useChosenPlace();
  const form = useForm({
    initialValues: {
      template: Object.keys(chartTemplates)[0],
      dates: 'Last 90 Days' as DateChoice,
      facilityIds: facilitiesIn(place, workplace.keptFacilities).map(({ id }) => id),
      rows: DATASETS.map((dataset) => ({ dataset, wanted: false, series: '', chartType: 'column' })),
    },
  });
  const { template, dates, rows } = form.values;
  return (
    <Section title={kind === 'template' ? 'Choose a template' : 'Build your own chart'}>
      <SavingForm
        form={form}
        saveLabel="Generate Chart"
        failureTitle={(marked) => (marked ? undefined : CHART_FAILED)}
        onSave={async ({ facilityIds }) => {
          const what = kind === 'template' ? { template } : { requestedSeries: rows.filter(({ wanted }) => wanted) };
          onMade((await generate({ ...what, facilityIds, dateRange: datesIn(dates, workplace) })).id);
          return 'Your chart has been generated';
        }}
        buttons={
          <Button variant="default" onClick={onBack}>
            Back
          </Button>
        }
      >
        {kind === 'template' ? (
          <ChoiceButtons
            label="Template"
            options={textOptions(Object.keys(chartTemplates))}
            chosen={[template ?? null]}
            onTap={(name) => form.setFieldValue('template', name)}
          />
        ) : (
          <Input.Wrapper label="Datasets" labelElement="div" error={form.errors.requestedSeries}>
            {rows.map(({ dataset, wanted }, row) => (
              <div key={dataset} role="group" aria-label={datasetLabels[dataset]}>
                <Checkbox
                  label={datasetLabels[dataset]}
                  aria-invalid={Boolean(form.errors.requestedSeries)}
                  {...form.getInputProps(`rows.${row}.wanted`, { type: 'checkbox' })}
                />
                {wanted && (
                  <Group gap="xs" ml={36} mb="xs">
                    <TextField
                      label="Series"
                      flex="1 1 220px"
                      maxLength={LONGEST_MESSAGE}
                      placeholder={`Such as: ${examples[dataset]}`}
                      {...form.getInputProps(`rows.${row}.series`)}
                    />
                    <LabelSelect
                      label="Chart type"
                      w={140}
                      labels={{ column: 'Column', line: 'Line' }}
                      {...form.getInputProps(`rows.${row}.chartType`)}
                    />
                  </Group>
                )}
              </div>
            ))}
          </Input.Wrapper>
        )}
        <Group align="flex-end" gap="xs">
          <MultiSelect<number>
            label="Facilities"
            flex="1 1 240px"
            data={entryOptions(workplace.facilities)}
            {...form.getInputProps('facilityIds')}
          />
          <DateRangeFilter
            label="Date range"
            required
            value={dates}
            facilityId={undefined}
            onChange={(choice) => form.setFieldValue('dates', choice)}
          />
        </Group>
      </SavingForm>
    </Section>
  );
}
