import { Button, Text, UnstyledButton } from '@mantine/core';
import type { ReactElement } from 'react';
import { offered } from '../../domain/lists/pick-lists';
import type { Room, Unit } from '../../domain/places/places';
import { compareNaturally } from '../../domain/text/matching';
import { roomsAndBeds } from '../../ui/fields/rooms-field';
import { useDialog } from '../../ui/forms/drafts';
import { Section } from '../../ui/layout/page';
import { Empty } from '../../ui/layout/query-states';
import { RoomDialog } from './room-dialog';
import { AddRoomsDialog, EditUnitDialog } from './unit-dialogs';
import classes from './setup.module.css';

function RoomTile({ room, onOpen }: { room: Room; onOpen: () => void }): ReactElement {
  const beds = offered(room.beds).map((bed) => bed.displayText);
  const summary = room.archived ? 'Archived' : beds.join(', ') || 'No beds';
  return (
    <UnstyledButton
      className={classes.room}
      mod={{ archived: room.archived }}
      aria-label={`Room ${room.displayText}: ${summary}`}
      onClick={onOpen}
    >
      <Text span display="block" fw={600}>
        {room.displayText}
      </Text>
      <Text span display="block" size="xs" c="dimmed">
        {summary}
      </Text>
    </UnstyledButton>
  );
}

export function UnitSection({ unit }: { unit: Unit }): ReactElement {
  const editing = useDialog<Unit>(`unit/${unit.id}`);
  const adding = useDialog(`unit/${unit.id}/rooms`);
  const roomDialog = useDialog<Room>(`unit/${unit.id}/room`);
  const inUse = offered(unit.rooms).map((room) => ({ beds: offered(room.beds) }));
  return (
    <Section
      title={unit.displayText}
      note={unit.archived ? 'Archived' : roomsAndBeds(inUse)}
      actions={
        <>
          {!unit.archived && (
            <Button variant="default" onClick={() => adding.open(true)}>
              Add rooms
            </Button>
          )}
          <Button variant="default" onClick={() => editing.open(unit)}>
            Edit unit
          </Button>
        </>
      }
    >
      {!unit.archived && unit.rooms.length === 0 && (
        <Empty title="No rooms yet">Add rooms, so that residents can be given a bed.</Empty>
      )}
      {!unit.archived && unit.rooms.length > 0 && (
        <div className={classes.rooms}>
          {unit.rooms
            .toSorted((a, b) => compareNaturally(a.displayText, b.displayText))
            .map((room) => (
              <RoomTile key={room.id} room={room} onOpen={() => roomDialog.open(room)} />
            ))}
        </div>
      )}
      {editing.subject && <EditUnitDialog unit={editing.subject} dialog={editing} />}
      {adding.subject && <AddRoomsDialog unit={unit} dialog={adding} />}
      {roomDialog.subject && <RoomDialog unitId={unit.id} room={roomDialog.subject} dialog={roomDialog} />}
    </Section>
  );
}
