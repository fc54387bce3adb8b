import type { GetInputPropsReturnType } from '@mantine/form';
import type { ReactElement } from 'react';
import { useQuery } from '../../device/hooks/use-query';
import { seasonDoses } from '../../domain/immunizations/campaign';
import { immunizationTypeList, vaccineList } from '../../domain/immunizations/lists';
import { seasonOf } from '../../domain/immunizations/seasons';
import { fitsType } from '../../domain/immunizations/vaccine-types';
import { isRealDate } from '../../domain/time/typed-date';
import { ChoiceButtons } from '../../ui/fields/choice-buttons';
import { DateField } from '../../ui/fields/date-field';
import { labelOptions } from '../../ui/fields/options';
import { FieldGrid, NoteField, TextField } from '../../ui/fields/text-fields';
import { blanks } from '../../ui/forms/edits';
import { todayAt, useWorkplace } from '../../ui/workplace';
import { ListSelect, useList } from '../lists';
import { useKeptFacilityIds } from '../person-controls';

export const FIELDS = [
  'description',
  'date',
  'expiry',
  'declined',
  'declinedReason',
  'vaccineType',
  'location',
  'lotNumber',
  'note',
] as const;

export type ImmunizationValues = Record<Exclude<(typeof FIELDS)[number], 'declined'>, string | null> & {
  declined: boolean;
};

export function blankImmunization(today: string): ImmunizationValues {
  return { ...blanks(FIELDS), date: today, declined: false };
}

/** By person, the date of a dose that they have had in the season of this one. */
export function useEarlierDoses(
  { description, date, declined }: ImmunizationValues,
  exceptId?: string,
): Map<string, string> {
  const day = date && isRealDate(date) ? date : null;
  const asked = {
    description: description ?? '-',
    season: seasonOf(day ?? '2000-01-01'),
    facilityIds: useKeptFacilityIds(),
  };
  const { data = [], loading } = useQuery(seasonDoses, asked);
  return new Map(
    declined || loading ? [] : data.filter(({ id }) => id !== exceptId).map((dose) => [dose.personId, dose.date]),
  );
}

interface Props {
  values: ImmunizationValues;
  inputProps: (field: (typeof FIELDS)[number]) => GetInputPropsReturnType;
}

export function ImmunizationFields({ values, inputProps }: Props): ReactElement {
  const workplace = useWorkplace();
  const today = todayAt(workplace);
  const lists = { vaccines: useList(vaccineList), immunizationTypes: useList(immunizationTypeList) };
  const [date, expiry] = [values.date, values.expiry].map((each) => (each && isRealDate(each) ? each : undefined));
  return (
    <>
      <FieldGrid>
        <ListSelect
          label="Immunization type"
          list="immunizationTypes"
          withAsterisk
          {...inputProps('description')}
          onChange={(type) => {
            inputProps('description').onChange(type);
            if (!fitsType(values.vaccineType, type, lists)) inputProps('vaccineType').onChange(null);
          }}
        />
        <DateField
          label="Administration date"
          required
          max={expiry && expiry < today ? expiry : today}
          {...inputProps('date')}
        />
        <ChoiceButtons
          label="Declined?"
          required
          options={labelOptions({ no: 'No', yes: 'Yes' })}
          chosen={[values.declined ? 'yes' : 'no']}
          onTap={(answer) => inputProps('declined').onChange(answer === 'yes')}
        />
        {values.declined ? (
          <ListSelect
            key="reason"
            label="Reason"
            list="declinedReasons"
            withAsterisk
            {...inputProps('declinedReason')}
          />
        ) : (
          <>
            <ListSelect
              label="Vaccine type"
              list="vaccines"
              only={(name) => fitsType(name, values.description, lists)}
              withAsterisk
              {...inputProps('vaccineType')}
            />
            <ListSelect
              label="Location"
              list="immunizationLocations"
              withAsterisk={workplace.settings.immunizationLocationRequired}
              {...inputProps('location')}
            />
            <TextField label="Lot number" {...inputProps('lotNumber')} />
          </>
        )}
        <DateField label="Expiry date" min={date ?? today} {...inputProps('expiry')} />
      </FieldGrid>
      <NoteField label="Notes" limit={250} {...inputProps('note')} />
    </>
  );
}
