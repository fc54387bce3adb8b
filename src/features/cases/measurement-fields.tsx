import { Checkbox, Group, Input, SegmentedControl, Select, SimpleGrid } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import { useState, type ReactElement } from 'react';
import type { Signs } from '../../domain/case-record/case';
import { siteCode } from '../../domain/cases/case-evidence';
import { routeLabels } from '../../domain/criteria/measurements';
import type { InfectionSite } from '../../domain/lists/pick-lists';
import { LabelSelect } from '../../ui/fields/entry-select';
import { NumberField } from '../../ui/fields/number-field';
import { labelOptions } from '../../ui/fields/options';

interface Props {
  site: InfectionSite;
  values: Signs;
  inputProps: (field: keyof Signs) => GetInputPropsReturnType;
}

/** What the criteria can use besides symptoms. All of it is optional. */
export function MeasurementFields({ site, values, inputProps }: Props): ReactElement {
  const { temperature, temperatureUnit, temperatureRepeated, oxygenSaturation, respiratoryRate, pulse, xray } = values;
  // Readings from before a change of site stay in reach.
  const [isChest] = useState(
    siteCode(site) === 'respiratory' || (oxygenSaturation ?? respiratoryRate ?? pulse ?? xray) !== null,
  );
  return (
    <SimpleGrid cols={{ base: 2, xs: 3 }} spacing="sm" verticalSpacing="sm">
      <Group gap={6} wrap="nowrap" align="flex-start">
        <NumberField label="Temperature" flex={1} {...inputProps('temperature')} />
        <Input.Wrapper label="Unit" labelElement="div">
          <SegmentedControl
            display="flex"
            aria-label="Temperature unit"
            data={labelOptions({ C: '°C', F: '°F' })}
            value={temperatureUnit}
            onChange={inputProps('temperatureUnit').onChange}
          />
        </Input.Wrapper>
      </Group>
      {temperature !== null && (
        <>
          <LabelSelect label="Taken" labels={routeLabels} {...inputProps('temperatureRoute')} />
          <NumberField label={`Their usual, °${temperatureUnit}`} {...inputProps('baselineTemperature')} />
          <Checkbox
            mt="auto"
            label="Two or more readings"
            checked={temperatureRepeated}
            onChange={inputProps('temperatureRepeated').onChange}
          />
        </>
      )}
      <NumberField label="White count, 10⁹/L" {...inputProps('whiteCount')} />
      {(values.whiteCount ?? values.bandPercent ?? null) !== null && (
        <NumberField label="Bands, %" {...inputProps('bandPercent')} />
      )}
      {isChest && (
        <>
          <NumberField label="Oxygen on room air, %" {...inputProps('oxygenSaturation')} />
          {oxygenSaturation !== null && <NumberField label="Their usual oxygen, %" {...inputProps('baselineOxygen')} />}
          <NumberField label="Respiratory rate" {...inputProps('respiratoryRate')} />
          <NumberField label="Pulse" {...inputProps('pulse')} />
          <Select
            label="Chest X-ray"
            placeholder="Not done"
            clearable
            data={labelOptions({ pneumonia: 'Shows pneumonia', clear: 'Clear' })}
            {...inputProps('xray')}
          />
        </>
      )}
    </SimpleGrid>
  );
}
