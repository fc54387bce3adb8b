import { z } from 'zod';

export const quietDeviceSchema = z.object({
  name: z.string().describe('Whose work it holds'),
  facilityIds: z.array(z.int()),
  lastContact: z.string(),
  pending: z.int(),
  inReview: z.boolean().optional().describe('The work has been taken in, and waits for an administrator'),
});

export type QuietDevice = z.infer<typeof quietDeviceSchema>;

/** `isHere` marks a colleague's work on the device that is answering. */
export type UnsentWork = QuietDevice & { isHere?: boolean };
