import { caseRecord } from '../case-record/case';
import { caseEntryWords } from '../cases/words';
import { wordsFor } from '../edits/entry-words';
import { nameOf } from '../people/words';
import type { WordsContext } from '../reference/words-context';
import { mergeCases } from './merge-cases';
import { mergePeople } from './merge-people';
import { unmergeCases } from './unmerge-cases';
import { unmergePeople } from './unmerge-people';

export const mergeWords = [
  wordsFor(mergePeople, async ({ id, otherId }, context: WordsContext) => ({
    title: `Merging ${await nameOf(otherId, context)} into ${await nameOf(id, context)}`,
    fields: [],
  })),
  wordsFor(mergeCases, caseEntryWords('Merging a duplicate into')),
  wordsFor(unmergePeople, async ({ id, otherId }, context: WordsContext) => ({
    title: `Undoing the merge of ${await nameOf(otherId, context)} into ${await nameOf(id, context)}`,
    fields: [],
  })),
  wordsFor(unmergeCases, async ({ id }, context: WordsContext) => ({
    title: `Undoing the merge of two cases of ${await nameOf((await context.store.get(caseRecord, id))?.personId, context)}`,
    fields: [],
  })),
];
