import type { UseFormReturnType } from '@mantine/form';
import type { ReactElement } from 'react';
import { EMPTY, REQUIRED } from '../../domain/core/problem';
import { offered } from '../../domain/lists/pick-lists';
import { realUnits } from '../../domain/places/places';
import { wallClock } from '../../domain/time/wall-time';
import { DateTimeField, instantOf, type WallTime } from '../../ui/fields/date-time-field';
import { EntrySelect } from '../../ui/fields/entry-select';
import { offeredOr } from '../../ui/fields/options';
import { FieldGrid, TextField } from '../../ui/fields/text-fields';
import type { LocationChoice } from '../../ui/filters/location-choice';
import { useWorkplace, zoneAt, type Workplace } from '../../ui/workplace';

/** Where, when and by whom: what the hand hygiene and PPE editors begin with. */
export type Sighting = { facilityId: number | null; unitId: number | null; observerName: string; when: WallTime };

export function sightingOf(
  row: { facilityId: number; unitId: number; observerName: string; collectionDate: number },
  workplace: Workplace,
): Sighting {
  const { facilityId, unitId, observerName, collectionDate } = row;
  return { facilityId, unitId, observerName, when: wallClock(collectionDate, zoneAt(workplace, facilityId)) };
}

export function useNewSighting(location: LocationChoice): () => Sighting {
  const workplace = useWorkplace();
  const facilities = offered(workplace.keptFacilities);
  const unit = workplace.units.find(({ id }) => id === location.unitId);
  const facility =
    facilities.length === 1
      ? facilities[0]
      : facilities.find(({ id }) => id === (unit?.facilityId ?? location.facilityId));
  return () => ({
    facilityId: facility?.id ?? null,
    unitId: (facility && unit?.id) ?? null,
    observerName: workplace.user.name,
    when: wallClock(Date.now(), zoneAt(workplace, facility?.id)),
  });
}

/** A blank date goes through as blank, for the command to refuse. */
export function withInstant({ when, facilityId }: Sighting, workplace: Workplace): string {
  return instantOf(when, zoneAt(workplace, facilityId), '12:00') ?? '';
}

/** For a select that is marked as soon as it is left empty. */
export function requiredChoice<Values>(form: UseFormReturnType<Values>, field: keyof Values & string): object {
  const onBlur = (): unknown => form.getValues()[field] === null && form.setFieldError(field, REQUIRED);
  return { withAsterisk: true, ...form.getInputProps(field), onBlur };
}

/** `dateField` is what the command calls the date, which is where its refusal comes. */
export function SightingFields<Values extends Sighting>({
  form: own,
  dateField,
}: {
  form: UseFormReturnType<Values>;
  dateField: string;
}): ReactElement {
  const form = own as unknown as UseFormReturnType<Sighting>;
  const { keptFacilities, units } = useWorkplace();
  const { facilityId, unitId, observerName } = form.values;

  return (
    <>
      <FieldGrid columns={3}>
        <EntrySelect
          label="Facility"
          entries={offeredOr(keptFacilities, facilityId)}
          {...requiredChoice(form, 'facilityId')}
          onChange={(id) => form.setValues({ facilityId: id, unitId: null })}
        />
        <EntrySelect
          label="Unit"
          disabled={facilityId === null}
          entries={offeredOr(realUnits(units, facilityId), unitId)}
          {...requiredChoice(form, 'unitId')}
        />
        <TextField
          label="Observer"
          withAsterisk
          {...form.getInputProps('observerName')}
          onBlur={() => !observerName.trim() && form.setFieldError('observerName', EMPTY)}
        />
      </FieldGrid>
      <DateTimeField label="Collection" required {...form.getInputProps('when')} error={form.errors[dateField]} />
    </>
  );
}
