import { Stack, Text, Textarea } from '@mantine/core';
import { useState, type ReactElement, type ReactNode } from 'react';
import { groupBy } from '../../domain/core/group-by';
import { readRooms, type NewRoom } from '../../domain/places/read-rooms';

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Such as "32 rooms, 64 beds". */
export function roomsAndBeds(rooms: readonly { beds: readonly unknown[] }[]): string {
  return `${counted(rooms.length, 'room')}, ${counted(rooms.flatMap((room) => room.beds).length, 'bed')}`;
}

function shortened(rooms: readonly NewRoom[]): string {
  const names = rooms.map((room) => room.displayText);
  return (names.length > 6 ? [...names.slice(0, 3), '…', ...names.slice(-2)] : names).join(', ');
}

interface Props {
  value?: string;
  onChange: (text: string) => void;
  error?: ReactNode;
  required?: boolean;
}

/** Rooms and beds in bulk, with what was understood shown underneath. */
export function RoomsField({ value = '', onChange, error, required }: Props): ReactElement {
  const [typing, setTyping] = useState(false);
  const { rooms, error: unreadable } = readRooms(value);
  return (
    <Stack gap={6}>
      <Textarea
        label="Rooms and beds"
        description="A line for each kind of room, such as “101–132, two beds” or “140, 142, beds Door and Window”."
        size="md"
        rows={3}
        resize="vertical"
        withAsterisk={required}
        spellCheck={false}
        value={value}
        // Half a line is not yet a mistake, so it turns red only once the user has left it.
        error={error ?? (typing ? undefined : unreadable)}
        onChange={(event) => onChange(event.currentTarget.value)}
        onFocus={() => setTyping(true)}
        onBlur={() => setTyping(false)}
      />
      <Text component="output" size="sm" c="dimmed">
        {typing && !error && unreadable}
        {rooms.length > 0 && (
          <Text span inherit display="block" fw={600} c="var(--mantine-color-text)">
            {roomsAndBeds(rooms)}
          </Text>
        )}
        {[...groupBy(rooms, (room) => room.beds.join(', '))].map(([beds, alike]) => (
          <Text span inherit display="block" key={beds}>
            {shortened(alike)}: {alike[0]?.beds.length === 1 ? 'bed' : 'beds'} {beds}
          </Text>
        ))}
      </Text>
    </Stack>
  );
}
