import { z } from 'zod';

// Import this before any schema. Zod would try `eval`, which the content security policy refuses and Firefox reports.
z.config({ jitless: true });
