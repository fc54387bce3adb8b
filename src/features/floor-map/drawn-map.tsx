import { useElementSize } from '@mantine/hooks';
import type { CSSProperties, ReactElement } from 'react';
import type { Occupants } from '../../domain/floor-map/occupants';
import type { FloorRoom } from '../../domain/floor-map/rooms';
import { BedCard, type BedActions } from './bed-card';
import classes from './floor-map.module.css';

/** In rem, so that larger text gets wider rooms. A phone fits two of the narrowest. */
const [ROOM_WIDTH, NARROWEST_ROOM] = [9.75, 8];

function inRuns<Item>(items: readonly Item[], length: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / length) }, (_, at) =>
    items.slice(at * length, (at + 1) * length),
  );
}

interface Props {
  rooms: readonly FloorRoom[];
  occupants: Occupants;
  actions: BedActions;
}

/** Rooms in order along both sides of a corridor, which starts again as often as the screen's width needs. */
export function DrawnMap({ rooms, occupants, actions }: Props): ReactElement {
  const { ref, width } = useElementSize();
  const rems = width / parseFloat(getComputedStyle(document.documentElement).fontSize);
  const fewest = rems < 2 * NARROWEST_ROOM ? 1 : 2;
  const columns = Math.max(fewest, Math.min(Math.floor(rems / ROOM_WIDTH), Math.ceil(rooms.length / 2)));
  const wings = width > 0 ? inRuns(inRuns(rooms, columns), 2) : [];

  return (
    <div ref={ref} className={classes.wings} style={{ '--columns': columns } as CSSProperties}>
      {wings.map((sides, wing) => (
        <div key={wing} className={classes.wing}>
          {sides.map((side, at) => (
            <div key={at} className={classes.side}>
              {side.map((room) => (
                <div key={room.id} className={classes.room}>
                  <h3>{room.displayText}</h3>
                  {room.beds.map((bed) => (
                    <BedCard key={bed.id} bed={bed} occupants={occupants.get(bed.id) ?? []} actions={actions} />
                  ))}
                </div>
              ))}
            </div>
          ))}
        </div>
      ))}
    </div>
  );
}
