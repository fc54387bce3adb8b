import { z } from 'zod';
import { listId } from '../core/fields';
import { defineRecord, type RecordOf } from '../core/record';
import { labRights } from '../labs/rights';

/** How one facility's alert organisms differ from the usual ones, by their ids in the list of organisms. */
export const alertListRecord = defineRecord({
  kind: 'alertOrganisms',
  label: 'Alert organisms',
  schema: z.object({ id: listId.describe("The facility's"), added: z.array(listId), removed: z.array(listId) }),
  right: labRights.read,
  facilities: ({ id }) => [id],
});

export type AlertList = RecordOf<typeof alertListRecord>;
