import { Input, SegmentedControl, Select } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { can } from '../../domain/core/rights';
import { offered } from '../../domain/lists/pick-lists';
import { personTypeLabels, type PersonFields } from '../../domain/people/person';
import { staffRights } from '../../domain/people/rights';
import { FACILITY_TYPES, realUnits } from '../../domain/places/places';
import { facilityRights } from '../../domain/places/rights';
import { EntrySelect } from '../../ui/fields/entry-select';
import { labelOptions } from '../../ui/fields/options';
import { FieldGrid } from '../../ui/fields/text-fields';
import { facilitiesIn, type LocationChoice } from '../../ui/filters/location-choice';
import { useWorkplace } from '../../ui/workplace';

export interface Where {
  facilityId: number | null;
  personType: PersonFields['personType'];
  unitId: number | null;
}

/** Where a form starts: the place that its page is filtered to, or else the first facility. */
export function useWhere(location: LocationChoice, personType: Where['personType'] = 'Client'): Where {
  const { keptFacilities, units } = useWorkplace();
  const unit = units.find(({ id }) => id === location.unitId);
  const facilities = offered(keptFacilities);
  const facility =
    facilitiesIn({ ...location, facilityId: unit?.facilityId ?? location.facilityId }, facilities)[0] ?? facilities[0];
  return {
    facilityId: facility?.id ?? null,
    personType,
    unitId: unit && unit.facilityId === facility?.id ? unit.id : null,
  };
}

interface Props {
  value: Where;
  onChange: (where: Where) => void;
  withFacilityType?: boolean;
  withoutUnit?: boolean;
  /** The page has settled whether it is residents or staff. */
  fixedType?: boolean;
  fixedFacility?: boolean;
}

/** Narrows down whom a form is for. Each choice shows only to someone who has it. */
export function WhereFields(props: Props): ReactElement {
  const { value, onChange, withFacilityType, withoutUnit, fixedType, fixedFacility } = props;
  const { user, keptFacilities, units } = useWorkplace();
  const { facilityId, personType, unitId } = value;
  const facilities = offered(keptFacilities);
  const [type, setType] = useState(facilities.find(({ id }) => id === facilityId)?.type);
  const byType = withFacilityType && can(user, facilityRights.filterByType);
  const fields = [
    byType && (
      <Select
        key="type"
        label="Facility type"
        withAsterisk
        allowDeselect={false}
        data={FACILITY_TYPES.filter((each) => facilities.some((facility) => facility.type === each))}
        value={type}
        onChange={(picked) => {
          setType(picked ?? undefined);
          onChange({
            personType,
            facilityId: facilities.find((each) => each.type === picked)?.id ?? null,
            unitId: null,
          });
        }}
      />
    ),
    facilities.length > 1 && (
      <EntrySelect
        key="facility"
        label="Facility"
        disabled={fixedFacility}
        withAsterisk
        entries={facilities.filter((facility) => !byType || facility.type === type)}
        value={facilityId}
        onChange={(id) => onChange({ personType, facilityId: id, unitId: null })}
      />
    ),
    !fixedType && can(user, staffRights.read) && (
      <Input.Wrapper key="who" label="Individual type" labelElement="div" withAsterisk>
        <SegmentedControl<Where['personType']>
          fullWidth
          aria-label="Individual type"
          data={labelOptions(personTypeLabels)}
          value={personType}
          onChange={(picked) => onChange({ facilityId, personType: picked, unitId: null })}
        />
      </Input.Wrapper>
    ),
    !withoutUnit && (
      <EntrySelect
        key="unit"
        label="Unit"
        placeholder="All"
        clearable
        entries={offered(realUnits(units, facilityId))}
        value={unitId}
        onChange={(id) => onChange({ facilityId, personType, unitId: id })}
      />
    ),
  ].filter(Boolean);
  return <FieldGrid columns={fields.length === 3 ? 3 : 2}>{fields}</FieldGrid>;
}
