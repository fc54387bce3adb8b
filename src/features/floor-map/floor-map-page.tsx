import type { ReactElement } from 'react';
import { z } from 'zod';
import { offered } from '../../domain/lists/pick-lists';
import { realUnits } from '../../domain/places/places';
import { EntrySelect } from '../../ui/fields/entry-select';
import { facilitiesIn, locationChoice, type LocationChoice } from '../../ui/filters/location-choice';
import { LocationFilter } from '../../ui/filters/location-filter';
import { useUrlFilters } from '../../ui/filters/use-url-filters';
import { Page } from '../../ui/layout/page';
import { Empty } from '../../ui/layout/query-states';
import { keeps, useWorkplace } from '../../ui/workplace';
import { EarlyWarning } from '../early-warning';
import { UnitMap } from './unit-map';
import classes from './floor-map.module.css';

const filterSchema = z.object({ location: locationChoice, shownUnitId: z.int().nullable().catch(null) });

function UnitChoice(): ReactElement {
  const workplace = useWorkplace();
  const { facilities, units } = workplace;
  const filters = useUrlFilters(filterSchema);
  const { location, shownUnitId } = filters.values;
  const onOffer = offered(facilitiesIn(location, facilities)).flatMap(({ id }) => offered(realUnits(units, id)));
  // A map is of one unit, so a wider place shows its first until another is picked.
  const unit =
    units.find(({ id }) => id === location.unitId) ??
    onOffer.find(({ id }) => id === shownUnitId) ??
    onOffer.find(({ facilityId }) => keeps(workplace, facilityId)) ??
    onOffer[0];
  // Looking at a unit's map is no choice to work only there, which would shorten the round.
  const choose = ({ unitId, ...wider }: LocationChoice): void =>
    filters.set(
      location.unitId ? { location: { ...wider, unitId } } : { location: wider, shownUnitId: unitId ?? null },
    );

  return (
    <>
      <div className={`${classes.where} no-print`}>
        {facilities.length > 1 ? (
          <LocationFilter value={{ ...location, unitId: unit?.id }} onChange={choose} />
        ) : (
          <EntrySelect
            label="Unit"
            entries={onOffer}
            value={unit?.id ?? null}
            onChange={(unitId) => choose({ ...location, unitId: unitId ?? undefined })}
          />
        )}
      </div>
      {unit ? (
        <UnitMap key={unit.id} unit={unit} />
      ) : (
        <Empty title="There are no units here">An administrator adds them under Setup, Facilities.</Empty>
      )}
    </>
  );
}

export function FloorMapPage(): ReactElement {
  const { settings } = useWorkplace();
  return (
    <Page title="Floor Map">
      <EarlyWarning />
      {settings.floorMapEnabled ? (
        <UnitChoice />
      ) : (
        <Empty title="The floor map is turned off">An administrator can turn it on under Setup, Settings.</Empty>
      )}
    </Page>
  );
}
