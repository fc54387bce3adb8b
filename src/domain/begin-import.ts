import { z } from 'zod';
import { catalogue } from './catalogue';
import { defineCall } from './core/call';
import { recordId, requiredText } from './core/fields';
import { importRights } from './imports/rights';

/** It names every kind that the areas offer, so it stands above them. The other calls are in `imports`. */
export const beginImport = defineCall({
  name: 'imports.begin',
  summary: 'Begin to upload a file',
  right: importRights.run,
  route: { method: 'POST', path: '/api/imports' },
  input: z.object({ kind: z.enum([...catalogue.imports.keys()]), fileName: requiredText(250) }),
  output: z.object({ id: recordId }),
});
