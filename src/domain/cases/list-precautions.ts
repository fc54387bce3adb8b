import { z } from 'zod';
import { recordId } from '../core/fields';
import { pageOf, pageSchema, pagingInput } from '../core/paging';
import { defineQuery } from '../core/query';
import { compareText } from '../core/store';
import { entrySchema, offered, precautionTypeRecord } from '../organization/pick-lists';
import { readList } from '../organization/reference';
import { precautionRecord, precautionRow, precautionRowSchema } from './precaution';

export const listPrecautions = defineQuery({
  name: 'precautions.list',
  summary: 'Precautions, newest first. The same path also serves their catalogue, under _embedded',
  right: 'case.read',
  route: { method: 'GET', path: '/api/precautions', names: { caseId: 'symptomDetailId' } },
  input: z.object({ personId: recordId.optional(), caseId: recordId.optional(), ...pagingInput(5) }),
  output: pageSchema(precautionRowSchema).extend({ _embedded: z.object({ precautions: z.array(entrySchema) }) }),
  shows: ({ content }) => content.map((precaution) => precaution.personId),
  async run({ personId, caseId, ...paging }, { store, now }) {
    const types = await readList(store, precautionTypeRecord);
    const precautions = (await store.find(precautionRecord, 'personId', personId ?? {}))
      .filter((precaution) => !caseId || precaution.caseId === caseId)
      .toSorted((a, b) => compareText(b.startDate, a.startDate));
    return {
      ...pageOf(precautions, paging, (precaution) => precautionRow(precaution, types, now)),
      _embedded: { precautions: offered(types) },
    };
  },
});
