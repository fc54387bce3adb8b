import { z } from 'zod';

/** One facility's lab messages that wait on the server for someone to say whose they are. */
export const unfiledMessagesSchema = z.object({
  facilityId: z.int().nullable().describe('Null for those that name none'),
  count: z.int(),
  newest: z.string().describe('When the last of them came'),
});

export type UnfiledMessages = z.infer<typeof unfiledMessagesSchema>;
