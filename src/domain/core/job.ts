import { z } from 'zod';

/** Work that the server does after it has answered. */
export const jobSchema = z.object({
  jobId: z.string(),
  status: z.enum(['IN_PROGRESS', 'COMPLETED', 'FAILED']),
  progress: z.number().describe('From 0 to 1'),
  error: z.string().nullable(),
});

export type JobStatus = z.infer<typeof jobSchema>;
