import { Alert } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { useFile } from '../../device/hooks/use-file';
import type { Occupants } from '../../domain/floor-map/occupants';
import type { Floor } from '../../domain/floor-map/read-floor';
import { roomsToDraw } from '../../domain/floor-map/rooms';
import type { Unit } from '../../domain/places/places';
import { Part, Section } from '../../ui/layout/page';
import { Empty } from '../../ui/layout/query-states';
import { useWorkplace } from '../../ui/workplace';
import { BedCard, type BedActions } from './bed-card';
import { DrawnMap } from './drawn-map';
import { Legend } from './legend';
import { PlanMarkers } from './plan-markers';
import { PlanSheet } from './plan-sheet';
import classes from './floor-map.module.css';

interface Props {
  unit: Unit;
  floor: Floor;
  occupants: Occupants;
  actions: BedActions;
}

/** One day of a unit. Nobody is left out: beds that are not on the plan, and residents with no bed, come below it. */
export function FloorView({ unit, floor, occupants, actions }: Props): ReactElement {
  const { places } = useWorkplace();
  const { image, spots } = floor.plan;
  const [unreadable, setUnreadable] = useState<string | null>(null);
  const file = useFile(image);
  const source = image && image !== unreadable ? file : undefined;

  const rooms = roomsToDraw(unit, floor);
  const beds = rooms.flatMap((room) => room.beds);
  const spotOf = new Map(source ? spots.map(({ bedId, x, y }) => [bedId, { x, y }]) : []);
  const placed = beds.flatMap((bed) => {
    const spot = spotOf.get(bed.id);
    return spot ? { ...bed, ...spot } : [];
  });
  const unplaced = rooms
    .map((room) => ({ ...room, beds: room.beds.filter(({ id }) => !spotOf.has(id)) }))
    .filter((room) => room.beds.length > 0);
  const drawn = unplaced.length > 0 && <DrawnMap rooms={unplaced} occupants={occupants} actions={actions} />;
  const bedless = occupants.get(null) ?? [];

  return (
    <Section
      title={places.distinctUnitName(unit.id)}
      note={`${beds.filter(({ id }) => occupants.has(id)).length} of ${beds.length} beds occupied`}
    >
      <Legend floor={floor} present={[...occupants.values()].flat()} />
      {image && !source && (
        <Alert color="yellow" py="xs" role="note" className={classes.unlessBrief}>
          {image === unreadable ? 'This device cannot show the plan' : 'The plan has not reached this device'}, so the
          rooms are drawn instead.
        </Alert>
      )}
      {source && (
        <PlanSheet source={source} unitName={unit.displayText} onUnreadable={() => setUnreadable(image)}>
          <PlanMarkers beds={placed} occupants={occupants} actions={actions} />
        </PlanSheet>
      )}
      {source && drawn ? <Part title="Not on the plan">{drawn}</Part> : drawn}
      {beds.length === 0 && (
        <Empty title="This unit has no beds">An administrator adds rooms and beds under Setup, Facilities.</Empty>
      )}
      {bedless.length > 0 && (
        <Part title="On the unit with no bed">
          <div className={classes.bedless}>
            {bedless.map((occupant) => (
              <BedCard key={occupant.id} occupants={[occupant]} actions={actions} />
            ))}
          </div>
        </Part>
      )}
    </Section>
  );
}
