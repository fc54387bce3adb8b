import { Button, Checkbox, Stack, Switch, Text } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { IconPlus } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import type { Signs } from '../../domain/case-record/case';
import { precautionStart } from '../../domain/cases/precaution-commands';
import type { LabFields } from '../../domain/labs/lab';
import { offered, textOf } from '../../domain/lists/pick-lists';
import type { PersonRow } from '../../domain/people/person-row';
import { dateIn } from '../../domain/time/calendar';
import { isRealDate } from '../../domain/time/typed-date';
import { wallClock } from '../../domain/time/wall-time';
import { ChoiceButtons } from '../../ui/fields/choice-buttons';
import { DateField } from '../../ui/fields/date-field';
import { DateTimeField, type WallTime } from '../../ui/fields/date-time-field';
import { entryOptions } from '../../ui/fields/options';
import { FieldGrid, FieldGroup } from '../../ui/fields/text-fields';
import { TimeField } from '../../ui/fields/time-field';
import { showDate, todayAt, useWorkplace, zoneAt } from '../../ui/workplace';
import { PersonSelect, WhereFields, type Where } from '../person-controls';
import { ChangeFields } from './change-fields';
import { CriteriaPanel } from './criteria-panel';
import { DischargedSearch } from './discharged-search';
import { MeasurementFields } from './measurement-fields';
import { OriginSuggestion, PrecautionSuggestion } from './suggestions';
import { OtherFindings, SymptomFields } from './symptom-fields';
import { TypeAndOriginFields } from './type-and-origin-fields';

export type NewCaseValues = Signs & {
  where: Where;
  discharged: boolean;
  measuring: boolean;
  person: PersonRow | null;
  onsetDate: string | null;
  onsetTime: string;
  infectionSite: number | null;
  infectionType: string | null;
  origin: string | null;
  confirmed: boolean;
  /** A start that nobody has touched is null, and follows the onset. */
  precautions: { precautionId: number; startDate: WallTime | null; endDate: WallTime }[];
  allowDuplicate?: boolean;
};

type Fields = { form: UseFormReturnType<NewCaseValues>; inOutbreak?: boolean; labs?: LabFields[] };

export const noSigns = { symptomIds: [], otherSymptoms: [], findings: [] };

export function WhoFields({ form, inOutbreak }: Fields): ReactElement {
  const { where, person, discharged } = form.values;
  const choice = {
    value: person,
    error: form.errors.personId,
    onChange(chosen: PersonRow | null): void {
      const facilityId = where.facilityId ?? chosen?.facilityId ?? null;
      form.setValues({ person: chosen, where: { ...where, facilityId } });
      form.clearFieldError('personId');
    },
  };
  return (
    <>
      <WhereFields
        value={where}
        fixedFacility={inOutbreak}
        withoutUnit={discharged || where.personType === 'Staff'}
        onChange={(chosen) => form.setValues({ where: chosen, person: null })}
      />
      {discharged ? (
        <DischargedSearch key={JSON.stringify(where)} where={where} {...choice} />
      ) : (
        <PersonSelect key={`${where.personType} ${where.unitId}`} {...where} {...choice} />
      )}
      <Checkbox
        my={-8}
        label="Search discharged individuals"
        checked={discharged}
        onChange={(event) => form.setValues({ discharged: event.currentTarget.checked, person: null })}
      />
    </>
  );
}

export function InfectionFields({ form, inOutbreak, labs }: Fields): ReactElement {
  const workplace = useWorkplace();
  const { sites } = workplace;
  const { infectionSite, where, person, onsetDate, measuring } = form.values;
  const site = sites.find(({ id }) => id === infectionSite);
  const today = todayAt(workplace, where.facilityId);
  return (
    <>
      <FieldGrid>
        <DateField label="Onset date" required max={today} {...form.getInputProps('onsetDate')} />
        <TimeField label="Onset time" {...form.getInputProps('onsetTime')} />
      </FieldGrid>
      <ChoiceButtons
        label="Infection site"
        required
        options={entryOptions(inOutbreak && site ? [site] : offered(sites))}
        chosen={[infectionSite]}
        error={form.errors.infectionSite}
        onTap={(id) => id !== infectionSite && form.setValues({ infectionSite: id, infectionType: null, ...noSigns })}
      />
      {site && (
        <>
          <SymptomFields site={site} inputProps={form.getInputProps} />
          {(measuring || !site.requireSymptoms) && <OtherFindings site={site} {...form.getInputProps('findings')} />}
          <ChangeFields site={site} values={form.values} inputProps={form.getInputProps} />
          {measuring ? (
            <MeasurementFields key={site.id} site={site} values={form.values} inputProps={form.getInputProps} />
          ) : (
            <Button
              variant="subtle"
              fz="sm"
              px={4}
              my={-8}
              mr="auto"
              leftSection={<IconPlus size={16} />}
              onClick={() => form.setFieldValue('measuring', true)}
            >
              Add measurements
            </Button>
          )}
          <CriteriaPanel
            ticking
            confirmed={form.values.confirmed}
            signs={{ ...form.values, siteId: site.id, onsetDate: onsetDate ?? today }}
            person={person}
            labs={labs}
          />
        </>
      )}
    </>
  );
}

export function ParticularFields({ form }: Fields): ReactElement {
  const { infectionSite, person, onsetDate, origin } = form.values;
  const site = useWorkplace().sites.find(({ id }) => id === infectionSite);
  return (
    <>
      <FieldGrid>
        <TypeAndOriginFields subTypes={site?.subTypes ?? []} inputProps={form.getInputProps} />
      </FieldGrid>
      {person && (
        <OriginSuggestion
          personId={person.id}
          onsetDate={onsetDate}
          value={origin}
          onTake={(taken) => form.setFieldValue('origin', taken)}
        />
      )}
      <Switch
        label="Confirmed"
        description="Leave it off while the infection is only suspected"
        {...form.getInputProps('confirmed', { type: 'checkbox' })}
      />
    </>
  );
}

export function usualStart(
  { onsetDate, onsetTime }: Pick<NewCaseValues, 'onsetDate' | 'onsetTime'>,
  zone: string,
): WallTime {
  const now = new Date().toISOString();
  const date = onsetDate && isRealDate(onsetDate) ? onsetDate : dateIn(now, zone);
  return wallClock(precautionStart({ date, time: onsetTime }, now, zone), zone);
}

export function PrecautionFields({ form, labs }: Fields): ReactElement {
  const workplace = useWorkplace();
  const { precautionTypes } = workplace;
  const { precautions, where, infectionSite, infectionType } = form.values;
  const start = usualStart(form.values, zoneAt(workplace, where.facilityId));
  const isUsual = precautions.every(({ startDate }) => startDate === null);

  function toggle(precautionId: number): void {
    const row = precautions.findIndex((each) => each.precautionId === precautionId);
    if (row >= 0) form.removeListItem('precautions', row);
    else form.insertListItem('precautions', { precautionId, startDate: null, endDate: { date: null, time: '' } });
  }

  return (
    <>
      <ChoiceButtons
        label={isUsual ? `Precautions, from ${showDate(workplace, start.date)} ${start.time}` : 'Precautions'}
        options={entryOptions(offered(precautionTypes))}
        chosen={precautions.map((each) => each.precautionId)}
        onTap={toggle}
      />
      {infectionSite && (
        <PrecautionSuggestion
          site={infectionSite}
          infectionType={infectionType}
          person={form.values.person}
          organisms={labs}
        />
      )}
      {precautions.map(({ precautionId, startDate }, row) => (
        <FieldGroup key={precautionId} aria-label={textOf(precautionTypes, precautionId)}>
          <Text fw={600} size="sm">
            {textOf(precautionTypes, precautionId)}
          </Text>
          <Stack gap="xs">
            <DateTimeField
              label="Start"
              required
              {...form.getInputProps(`precautions.${row}.startDate`)}
              value={startDate ?? start}
            />
            <DateTimeField label="End" {...form.getInputProps(`precautions.${row}.endDate`)} />
          </Stack>
        </FieldGroup>
      ))}
    </>
  );
}
