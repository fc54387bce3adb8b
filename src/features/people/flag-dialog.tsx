import type { UseFormReturnType } from '@mantine/form';
import type { ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import type { FlagTask } from '../../domain/census/flag-reviews';
import { pickFields } from '../../domain/core/pick-fields';
import { can } from '../../domain/core/rights';
import { resistanceLabels, type Resistance } from '../../domain/lists/resistance';
import {
  acquiredLabels,
  carriageLabels,
  detailsOf,
  FLAG_DETAILS,
  flagKindLabels,
  flagLabel,
  standingTwin,
  woundTypeLabels,
  type Flag,
  type FlagKind,
} from '../../domain/people/flags';
import { fullName } from '../../domain/people/person';
import type { PersonRow } from '../../domain/people/person-row';
import { personRights } from '../../domain/people/rights';
import { saveFlag } from '../../domain/people/save-flag';
import { ChoiceButtons, ChoiceField } from '../../ui/fields/choice-buttons';
import { DateField } from '../../ui/fields/date-field';
import { LabelSelect } from '../../ui/fields/entry-select';
import { labelOptions, toggled } from '../../ui/fields/options';
import { FieldGrid, TextField } from '../../ui/fields/text-fields';
import type { Dialog } from '../../ui/forms/drafts';
import { blanks, changesIn, startEdit, withoutBlanks, type Edit } from '../../ui/forms/edits';
import { FormDialog } from '../../ui/forms/form-dialog';
import { Offer } from '../../ui/layout/offer';
import type { TaskProps } from '../../ui/screens/feature';
import { showDate, todayAt, useWorkplace } from '../../ui/workplace';
import { ListSelect } from '../lists';
import { SwabsField } from './swabs-field';

const FIELDS = ['kind', 'startDate', 'endDate', ...FLAG_DETAILS] as const;

type Fields = { [Field in (typeof FIELDS)[number]]: Exclude<Flag[Field], undefined> | null };
type Form = { form: UseFormReturnType<Edit<Fields>> };

function datesOf(kind: FlagKind | null): [start: string, end: string] {
  if (kind === 'organism') return ['The first positive', 'When it was cleared'];
  return kind === 'wound' ? ['When it was found', 'When it healed'] : ['When it went in', 'When it came out'];
}

function CarrierFields({ form }: Form): ReactElement {
  const resistance = form.values.resistance ?? [];
  function toggle(tapped: Resistance): void {
    const chosen = toggled(resistance, tapped);
    form.setFieldValue('resistance', chosen.length > 0 ? chosen : null);
  }
  return (
    <>
      <ListSelect label="Organism" list="organisms" withAsterisk {...form.getInputProps('organism')} />
      <ChoiceButtons
        label="Resistance that its name does not say"
        options={labelOptions(resistanceLabels)}
        chosen={resistance}
        onTap={toggle}
      />
      <ChoiceField
        label="Colonised or infected"
        options={labelOptions(carriageLabels)}
        {...form.getInputProps('carriage')}
      />
      <FieldGrid>
        <TextField label="Site" placeholder="Such as nares" {...form.getInputProps('site')} />
        <LabelSelect label="Acquired" labels={acquiredLabels} {...form.getInputProps('acquired')} />
      </FieldGrid>
    </>
  );
}

function DeviceOrWoundFields({ form }: Form): ReactElement {
  const isWound = form.values.kind === 'wound';
  return (
    <>
      {isWound && (
        <ChoiceField
          label="Type of wound"
          options={labelOptions(woundTypeLabels)}
          {...form.getInputProps('woundType')}
        />
      )}
      <FieldGrid>
        {isWound ? (
          <TextField label="Site" placeholder="Such as left heel" {...form.getInputProps('site')} />
        ) : (
          <TextField label="Reason" placeholder="Why it is needed" {...form.getInputProps('reason')} />
        )}
        <DateField label="Review date" {...form.getInputProps('reviewDate')} />
      </FieldGrid>
    </>
  );
}

interface Props {
  person: PersonRow;
  flag: Partial<Flag>;
  dialog: Dialog;
  isTask?: boolean;
}

export function FlagDialog({ person, flag, dialog, isTask }: Props): ReactElement {
  const workplace = useWorkplace();
  const [today, save] = [todayAt(workplace, person.facilityId), useCommand(saveFlag)];
  const start: Fields = { ...blanks(FIELDS), startDate: today, ...flag };
  const isDue = isTask ?? (!flag.endDate && (flag.reviewDate ?? '9') <= today);
  return (
    <FormDialog
      title={flag.id ? 'Edit Flag' : 'New Flag'}
      initialValues={startEdit(start, FIELDS)}
      dialog={dialog}
      readOnly={!can(workplace.user, personRights.modify)}
      onSave={async (values) => {
        const given = flag.id ? changesIn(values) : { ...withoutBlanks(values), from: undefined };
        await save({ ...given, id: person.id, flagId: flag.id });
        return 'Flag saved';
      }}
    >
      {(form) => {
        const { kind } = form.values;
        const [began, ended] = datesOf(kind);
        const twin = !flag.id && kind && standingTwin({ ...form.values, kind }, person.flags);
        const choose = (chosen: FlagKind): void =>
          form.setValues({ ...blanks(FLAG_DETAILS), ...pickFields(form.values, detailsOf(chosen)), kind: chosen });
        return (
          <>
            {isDue && kind && (
              <Offer>
                {fullName(person)}’s {flagLabel({ ...form.values, kind }).toLowerCase()} is due for review. Give the
                next review date, or its end date.
              </Offer>
            )}
            <ChoiceButtons
              label="Flag"
              required
              options={labelOptions(flagKindLabels)}
              chosen={[kind]}
              error={form.errors.kind}
              onTap={choose}
            />
            {kind && (kind === 'organism' ? <CarrierFields form={form} /> : <DeviceOrWoundFields form={form} />)}
            {twin && (
              <Offer>
                {fullName(person)} already has this flag, since {showDate(workplace, twin.startDate)}. Edit that one,
                unless this is another.
              </Offer>
            )}
            <FieldGrid>
              <DateField
                label="Start date"
                description={began}
                required
                max={today}
                {...form.getInputProps('startDate')}
              />
              <DateField label="End date" description={ended} max={today} {...form.getInputProps('endDate')} />
            </FieldGrid>
            {kind === 'organism' && (
              <SwabsField
                person={person}
                carried={form.values}
                errors={form.errors}
                onChange={(swabs) => form.setFieldValue('swabs', swabs)}
              />
            )}
          </>
        );
      }}
    </FormDialog>
  );
}

export function FlagTaskDialog({ task, person, dialog }: TaskProps<FlagTask>): ReactElement {
  return <FlagDialog person={person} flag={task.flag} dialog={dialog} isTask />;
}
