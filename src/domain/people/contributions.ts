import { occupants } from '../places/occupancy';
import { personRecord } from './person';

export const contributions = [
  occupants.add(async (facilityId, store) =>
    (await store.find(personRecord, 'facilityId', facilityId)).filter(
      ({ personType, status }) => personType === 'Client' && status === 'C',
    ),
  ),
];
