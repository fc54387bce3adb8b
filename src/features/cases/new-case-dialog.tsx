import { Button, Checkbox, Stack, Switch, Text } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { IconPlus } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import type { Signs } from '../../domain/case-record/case';
import { createCase } from '../../domain/cases/create-case';
import { precautionStart } from '../../domain/cases/precaution-commands';
import { check, type Problem } from '../../domain/core/problem';
import { noMeasurements } from '../../domain/criteria/measurements';
import { offered, textOf } from '../../domain/lists/pick-lists';
import type { OutbreakFields } from '../../domain/outbreaks/outbreak';
import { fullName } from '../../domain/people/person';
import type { PersonRow } from '../../domain/people/person-row';
import { dateIn } from '../../domain/time/calendar';
import { isRealDate } from '../../domain/time/typed-date';
import { wallClock } from '../../domain/time/wall-time';
import { ChoiceButtons } from '../../ui/fields/choice-buttons';
import { DateField } from '../../ui/fields/date-field';
import { DateTimeField, instantOf, type WallTime } from '../../ui/fields/date-time-field';
import { entryOptions } from '../../ui/fields/options';
import { FieldGrid, FieldGroup } from '../../ui/fields/text-fields';
import { TimeField } from '../../ui/fields/time-field';
import { facilitiesIn, type LocationChoice } from '../../ui/filters/location-choice';
import { useDialog, type Dialog } from '../../ui/forms/drafts';
import { FormDialog } from '../../ui/forms/form-dialog';
import { showDate, todayAt, useWorkplace, zoneAt } from '../../ui/workplace';
import { PersonSelect, PersonSummary, useWhere, WhereFields, type Where } from '../person-controls';
import { CaseDialog } from './case-dialog';
import { ChangeFields } from './change-fields';
import { CriteriaPanel } from './criteria-panel';
import { DischargedSearch } from './discharged-search';
import { MeasurementFields } from './measurement-fields';
import { OriginSuggestion, PrecautionSuggestion } from './suggestions';
import { OtherFindings, SymptomFields } from './symptom-fields';
import { TypeAndOriginFields } from './type-and-origin-fields';

type Values = Signs & {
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

type Fields = { form: UseFormReturnType<Values>; inOutbreak?: boolean };

/** It settles a new case's facility and site. */
export type OutbreakOfCase = Pick<OutbreakFields, 'id' | 'siteId'>;

const noSigns = { symptomIds: [], otherSymptoms: [], findings: [] };

function WhoFields({ form, inOutbreak }: Fields): ReactElement {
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

function InfectionFields({ form, inOutbreak }: Fields): ReactElement {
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
          />
        </>
      )}
    </>
  );
}

function ParticularFields({ form }: Fields): ReactElement {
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

function usualStart({ onsetDate, onsetTime }: Pick<Values, 'onsetDate' | 'onsetTime'>, zone: string): WallTime {
  const now = new Date().toISOString();
  const date = onsetDate && isRealDate(onsetDate) ? onsetDate : dateIn(now, zone);
  return wallClock(precautionStart({ date, time: onsetTime }, now, zone), zone);
}

function PrecautionFields({ form }: Fields): ReactElement {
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
        <PrecautionSuggestion site={infectionSite} infectionType={infectionType} person={form.values.person} />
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

interface Props {
  location: LocationChoice;
  /** Whom it starts with. */
  person?: PersonRow;
  outbreak?: OutbreakOfCase;
  dialog: Dialog;
  /** Opens the case that the person turns out to have. Without it, that case takes this dialog's place. */
  onOpen?: (caseId: string) => void;
}

export function NewCaseDialog({ location, person: known, outbreak, dialog, onOpen }: Props): ReactElement {
  const workplace = useWorkplace();
  const create = useCommand(createCase);
  const usual = useWhere(location, known?.personType);
  // A page that shows several facilities leaves it to the person, which saves choosing one first.
  const isOpenChoice =
    !known && !location.unitId && facilitiesIn(location, offered(workplace.keptFacilities)).length > 1;
  const start = isOpenChoice ? { ...usual, facilityId: null } : usual;
  const existing = useDialog<string>('existing-case');
  const initialValues: Values = {
    ...noMeasurements,
    ...noSigns,
    where: start,
    discharged: false,
    measuring: false,
    person: known ?? null,
    onsetDate: todayAt(workplace, start.facilityId),
    onsetTime: '',
    infectionSite: outbreak?.siteId ?? null,
    infectionType: null,
    origin: null,
    confirmed: false,
    precautions: [],
  };

  async function save({ person, precautions, where: { facilityId, personType }, ...values }: Values): Promise<string> {
    check({
      personId: !person && (personType === 'Staff' ? 'Please choose a staff member.' : 'Please choose resident.'),
      infectionSite: !values.infectionSite && 'No infection site selected.',
    });
    const timeZone = zoneAt(workplace, facilityId);
    await create({
      ...values,
      facilityId,
      personId: person?.id,
      outbreakId: outbreak?.id,
      precautions: precautions.map(({ precautionId, startDate, endDate }) => ({
        precautionId,
        startDate: instantOf(startDate ?? usualStart(values, timeZone), timeZone, '00:00'),
        endDate: instantOf(endDate, timeZone, '23:59'),
      })),
    });
    return `Case saved for ${person && fullName(person)}`;
  }

  function openExisting({ details }: Problem): void {
    if (onOpen) dialog.close();
    (onOpen ?? existing.open)(details.existingId ?? '');
  }

  function closeBoth(): void {
    existing.close();
    dialog.close();
  }

  if (existing.subject) return <CaseDialog caseId={existing.subject} dialog={{ ...existing, close: closeBoth }} />;
  return (
    <FormDialog
      title="Create Infection Case"
      doing="creating the infection case"
      initialValues={initialValues}
      onSave={save}
      dialog={dialog}
      remedies={{
        'duplicate-case': [
          { label: 'Open the existing case', act: openExisting },
          { label: 'Open a second case anyway', changes: { allowDuplicate: true } },
        ],
      }}
    >
      {(form) => (
        <>
          {known?.personType === 'Client' ? (
            <PersonSummary person={form.values.person ?? known} named />
          ) : (
            <WhoFields form={form} inOutbreak={Boolean(outbreak)} />
          )}
          <InfectionFields form={form} inOutbreak={Boolean(outbreak)} />
          <PrecautionFields form={form} />
          <ParticularFields form={form} />
        </>
      )}
    </FormDialog>
  );
}
