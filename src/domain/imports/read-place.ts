import { REQUIRED } from '../core/problem';
import type { Remark, Row } from '../spreadsheets/row';
import type { ImportContext } from './kind';
import { listFacilities, matchFacility } from './match-facility';
import type { PlaceMatcher } from './match-place';

interface Reading {
  place: { facilityId?: number; unitId?: number; bedId?: number };
  problems?: Remark[];
  notes?: Remark[];
}

export function readPlace(
  values: Row<'facility' | 'unit' | 'room' | 'bed'>['values'],
  hasLeft: boolean,
  context: ImportContext,
  matchPlace: PlaceMatcher,
): Reading {
  if (!context.placesKnown) return { place: { facilityId: context.facilityId } };

  const { facilities } = context.reference;
  const facilityId = values.facility ? matchFacility(facilities, values.facility)?.id : context.facilityId;
  if (facilityId === undefined) {
    const unknown = `No one facility is called "${values.facility}". ${listFacilities(facilities)}`;
    return {
      place: {},
      problems: [{ field: 'facility', value: values.facility, message: values.facility ? unknown : REQUIRED }],
    };
  }

  const named = (['unit', 'room', 'bed'] as const).filter((field) => values[field]);
  if (named.length === 0) return { place: { facilityId } };
  const [field, text] = [named.at(-1), named.map((each) => `${each} "${values[each]}"`).join(', ')];

  const match = matchPlace(facilityId, values);
  if (typeof match === 'string') {
    const message = match === 'unknown' ? `This facility has no ${text}.` : `More than one unit has ${text}.`;
    // Where someone used to sleep is no reason to lose them.
    return { place: { facilityId }, [hasLeft ? 'notes' : 'problems']: [{ field, message }] };
  }

  const { unitId, bedIds } = match;
  if (hasLeft) return { place: { facilityId, unitId } };
  if (bedIds.length <= 1) return { place: { facilityId, unitId, bedId: bedIds[0] } };
  return {
    place: { facilityId, unitId },
    notes: [{ field, message: `No bed was chosen: more than one fits ${text}.` }],
  };
}
