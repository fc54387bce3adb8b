import { caseRecord } from '../../domain/case-record/case';
import { readCodedLists } from '../../domain/cases/case-evidence';
import { judgeAgain } from '../../domain/cases/judge-again';
import type { Upgrade } from './upgrade';

/** A course's own criteria stay as they were fixed, because what its case held at the start is not kept. */
export const casesJudgedAgain: Upgrade = {
  migration: 2,
  summary: 'Cases are judged under the second edition of the criteria',
  async run({ store, change }) {
    const lists = await readCodedLists(store);
    for (const { id } of await store.all(caseRecord))
      await change((context) => judgeAgain(id, 'definitions', context, lists));
  },
};
