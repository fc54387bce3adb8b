import type { ReactElement } from 'react';
import { z } from 'zod';
import { offered } from '../../domain/lists/pick-lists';
import { realUnits } from '../../domain/places/places';
import { EntrySelect } from '../../ui/fields/entry-select';
import { facilitiesIn, locationChoice } from '../../ui/filters/location-choice';
import { LocationFilter } from '../../ui/filters/location-filter';
import { useUrlFilters } from '../../ui/filters/use-url-filters';
import { Page } from '../../ui/layout/page';
import { Empty } from '../../ui/layout/query-states';
import { keeps, useWorkplace } from '../../ui/workplace';
import { EarlyWarning } from '../early-warning';
import { UnitMap } from './unit-map';
import classes from './floor-map.module.css';

const filterSchema = z.object({ location: locationChoice });

function UnitChoice(): ReactElement {
  const workplace = useWorkplace();
  const { facilities, units } = workplace;
  const filters = useUrlFilters(filterSchema);
  const { location } = filters.values;
  const onOffer = offered(facilitiesIn(location, facilities)).flatMap(({ id }) => offered(realUnits(units, id)));
  // A map is of one unit, so a wider place shows its first.
  const unit =
    units.find(({ id }) => id === location.unitId) ??
    onOffer.find(({ facilityId }) => keeps(workplace, facilityId)) ??
    onOffer[0];
  const choose = (unitId: number | null): void =>
    filters.set({ location: { ...location, unitId: unitId ?? undefined } });

  return (
    <>
      <div className={`${classes.where} no-print`}>
        {facilities.length > 1 ? (
          <LocationFilter
            value={{ ...location, unitId: unit?.id }}
            onChange={(chosen) => filters.set({ location: chosen })}
          />
        ) : (
          <EntrySelect label="Unit" entries={onOffer} value={unit?.id ?? null} onChange={choose} />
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
