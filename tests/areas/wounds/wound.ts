import { z } from 'zod';
import { calendarDate, listId } from '../../../src/domain/core/fields';
import { anyRole, defineRights, every, modifier, nurse } from '../../../src/domain/core/rights';
import { aboutPersonSchema, defineRecordAboutPerson } from '../../../src/domain/people/about-person';

const read = every(nurse, anyRole('ROLE_LAB_RESULTS'));

export const woundRights = defineRights('wound', { read, record: every(read, modifier) });

export const woundSchema = aboutPersonSchema.extend({
  unitId: listId.nullable(),
  site: z.string(),
  seen: calendarDate,
});

export const woundRecord = defineRecordAboutPerson({
  kind: 'wound',
  label: 'Wound',
  schema: woundSchema,
  right: woundRights.read,
  dayOf: ({ seen }) => seen,
});
