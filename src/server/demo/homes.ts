import type { z } from 'zod';
import type { createFacility } from '../../domain/places/create-facility';

type Home = z.input<typeof createFacility.input>;
type Unit = NonNullable<Home['units']>[number];

export const DEMO_TIME_ZONE = 'America/Toronto';

/** The first `shared` rooms have two beds. */
function unit(displayText: string, firstRoom: number, rooms: number, shared: number): Unit {
  return {
    displayText,
    code: displayText.toUpperCase().replaceAll(' ', '_'),
    rooms: Array.from({ length: rooms }, (_, index) => ({
      displayText: String(firstRoom + index),
      beds: index < shared ? ['A', 'B'] : ['A'],
    })),
  };
}

export const demoHomes: Home[] = [
  {
    id: 1,
    displayText: 'Sample Pines',
    type: 'LTC',
    phone: '416-555-0142',
    timeZone: DEMO_TIME_ZONE,
    units: [unit('Birch', 101, 22, 10), unit('Cedar', 201, 22, 10), unit('Maple', 301, 22, 10)],
  },
  {
    id: 2,
    displayText: 'Example Harbour',
    type: 'RET',
    phone: '416-555-0177',
    timeZone: DEMO_TIME_ZONE,
    units: [unit('Lighthouse', 101, 22, 2), unit('Seaview', 201, 22, 2)],
  },
];
