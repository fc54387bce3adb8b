import { Button, Group } from '@mantine/core';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { offered } from '../../domain/lists/pick-lists';
import { realUnits, type Unit } from '../../domain/places/places';
import { EntrySelect } from '../../ui/fields/entry-select';
import { facilitiesIn, locationChoice } from '../../ui/filters/location-choice';
import { LocationFilter } from '../../ui/filters/location-filter';
import { useUrlFilters } from '../../ui/filters/use-url-filters';
import { Page } from '../../ui/layout/page';
import { Empty } from '../../ui/layout/query-states';
import { useWorkplace } from '../../ui/workplace';
import { EarlyWarning } from '../early-warning';
import { UnitMap } from './unit-map';
import classes from './floor-map.module.css';

const filterSchema = z.object({ location: locationChoice.optional() });

function UnitChoice(): ReactElement {
  const { facilities, keptFacilities, units, places } = useWorkplace();
  const filters = useUrlFilters(filterSchema);
  const unitsOf = (among: typeof facilities): Unit[] =>
    offered(among).flatMap(({ id }) => offered(realUnits(units, id)));
  const location = filters.values.location ?? { unitId: unitsOf(keptFacilities)[0]?.id };
  const onOffer = unitsOf(facilitiesIn(location, facilities));
  const unit = units.find(({ id }) => id === location.unitId);
  const choose = (unitId: number | null): void =>
    filters.set({ location: { ...location, unitId: unitId ?? undefined } });

  return (
    <>
      <div className={`${classes.where} no-print`}>
        {facilities.length > 1 ? (
          <LocationFilter value={location} onChange={(chosen) => filters.set({ location: chosen })} />
        ) : (
          <EntrySelect label="Unit" entries={onOffer} value={unit?.id ?? null} onChange={choose} />
        )}
      </div>
      {unit && <UnitMap key={unit.id} unit={unit} />}
      {!unit && onOffer.length === 0 && (
        <Empty title="There are no units here">An administrator adds them under Setup, Facilities.</Empty>
      )}
      {!unit && onOffer.length > 0 && (
        <Empty title="Choose a unit">
          <Group justify="center" gap="xs" mt="xs">
            {onOffer.map(({ id }) => (
              <Button key={id} variant="default" onClick={() => choose(id)}>
                {places.distinctUnitName(id)}
              </Button>
            ))}
          </Group>
        </Empty>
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
