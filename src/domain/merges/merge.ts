import { z } from 'zod';
import { caseLists } from '../case-record/case';
import { derivedId, recordId } from '../core/fields';
import type { RecordOf } from '../core/record';
import { can } from '../core/rights';
import { immunizationLists } from '../immunizations/immunization';
import { labLists } from '../labs/lab';
import { labRights } from '../labs/rights';
import { labelsOf } from '../lists/storage';
import { aboutPersonSchema, defineRecordAboutPerson } from '../people/about-person';
import { personLists } from '../people/person';
import { personRights } from '../people/rights';
import { treatmentLists } from '../treatments/treatment';

const values = z.record(z.string(), z.unknown());

const changeSchema = z.object({
  kind: z.string(),
  id: recordId,
  before: values.nullable().describe('Null if the merge made the record'),
  after: values,
  forLabReaders: z.boolean().optional().describe('It is about a result that has no case'),
});

export type Change = z.infer<typeof changeSchema>;

/** What a merge did, so that it can be undone. It is `active` until then. */
const mergeSchema = aboutPersonSchema.extend({
  of: z.enum(['person', 'case']),
  keptId: recordId,
  otherId: recordId,
  mergedAt: z.string(),
  mergedBy: z.string(),
  sequence: z.int().describe('Its place among the merges of this person and their cases'),
  journal: z.array(changeSchema),
});

export type MergeFields = z.infer<typeof mergeSchema>;

/** Of every kind of record whose labels a merge can change. */
const journalLists = { ...caseLists, ...personLists, ...labLists, ...treatmentLists, ...immunizationLists };

export const mergeRecord = defineRecordAboutPerson({
  kind: 'merge',
  label: 'Merge',
  schema: mergeSchema,
  right: personRights.read,
  indexes: ['personId'],
  uncounted: true,
  // Undoing compares the journal with the records, so both must hold today's labels.
  labels: ['journal.before', 'journal.after'].flatMap((within) => labelsOf(journalLists, within)),
  view: (merge, user) =>
    can(user, labRights.read) ? merge : { ...merge, journal: merge.journal.filter((change) => !change.forLabReaders) },
});

export type Merge = RecordOf<typeof mergeRecord>;

/** A record is merged into one other at a time, so its id names the merge. */
export const mergeIdOf = (otherId: string): string => derivedId(otherId, 'merge');
