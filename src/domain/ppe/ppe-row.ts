import { z } from 'zod';
import { pickFields } from '../core/pick-fields';
import type { QueryContext } from '../core/query';
import { stampsSchema } from '../core/record';
import { found } from '../core/store';
import { textOf } from '../lists/pick-lists';
import { readReference, type Reference } from '../reference/reference';
import { wallTimeAt } from '../time/wall-time';
import { readChecklist, type Checklist } from './checklist';
import { ppeAuditRecord, ppeAuditSchema, scoreOf, scoreSchema, type PpeAudit } from './ppe-audit';
import { sectionsOf, sectionsSchema } from './sections';

export const CONFIG_ID = 1;

const described = ppeAuditSchema
  .pick({ facilityId: true, unitId: true, observerName: true, workerTypeId: true, auditTypeId: true, comments: true })
  .extend({
    configId: z.int(),
    facility: z.string(),
    unit: z.string(),
    workerType: z.string(),
    auditType: z.string(),
    recordedLocalTimestamp: z.string().describe("By the facility's clock"),
    sections: sectionsSchema,
  });

export const ppeRowSchema = z.object({
  ...ppeAuditSchema.shape,
  ...stampsSchema.shape,
  ...described.shape,
  ...scoreSchema.shape,
  data: described.describe('The same fields again'),
  isDeleted: z.boolean(),
  createdTimestamp: z.string(),
  modifiedTimestamp: z.string(),
});

export type PpeRow = z.infer<typeof ppeRowSchema>;

export function ppeRowMaker(reference: Reference, checklist: Checklist): (audit: PpeAudit) => PpeRow {
  const { places } = reference;
  return (audit) => {
    const { facilityId, unitId, workerTypeId, auditTypeId } = audit;
    const data = {
      ...pickFields(audit, ['facilityId', 'unitId', 'observerName', 'workerTypeId', 'auditTypeId', 'comments']),
      configId: CONFIG_ID,
      facility: places.facilityName(facilityId),
      unit: places.unitName(unitId) ?? '',
      workerType: textOf(reference.workerTypes, workerTypeId),
      auditType: textOf(checklist.auditTypes, auditTypeId) || 'Not Selected',
      recordedLocalTimestamp: wallTimeAt(audit.collectionDate, places.timeZone(facilityId)),
      sections: sectionsOf(audit, checklist),
    };
    return {
      ...audit,
      ...data,
      ...scoreOf(audit),
      data,
      isDeleted: !audit.active,
      createdTimestamp: audit.created,
      modifiedTimestamp: audit.updated,
    };
  };
}

export async function readPpeRow(id: string, { store }: QueryContext): Promise<PpeRow> {
  const toRow = ppeRowMaker(await readReference(store), await readChecklist(store));
  return toRow(found(await store.get(ppeAuditRecord, id)));
}
