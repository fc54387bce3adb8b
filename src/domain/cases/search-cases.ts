import { z } from 'zod';
import { recordId } from '../core/fields';
import { pageOf, pageSchema, pagingInput } from '../core/paging';
import { defineQuery } from '../core/query';
import { caseRights } from '../people/rights';
import { readReference } from '../reference/reference';
import { caseFilter, findCases } from './case-filter';
import { caseRows, caseRowSchema, readCaseRow } from './case-row';

export const searchCases = defineQuery({
  name: 'cases.search',
  summary: 'List infection cases',
  right: caseRights.read,
  route: { method: 'POST', path: '/api/infection/search' },
  input: caseFilter.extend(pagingInput(5)),
  output: pageSchema(caseRowSchema).extend({
    openOutsideDates: z.int().describe('Open cases that only the dates keep out of this list'),
  }),
  shows: ({ content }) => content.map((infection) => infection.personId),
  async run(filter, context) {
    const reference = await readReference(context.store);
    const { cases, openOutsideDates } = await findCases(filter, reference, context);
    const page = pageOf(cases, filter, (each) => each);
    return { ...page, content: await caseRows(page.content, reference, context), openOutsideDates };
  },
});

export const getCase = defineQuery({
  name: 'cases.get',
  summary: 'One infection case',
  right: caseRights.read,
  route: { method: 'GET', path: '/api/symptomDetails/:id' },
  input: z.object({ id: recordId }),
  output: caseRowSchema,
  shows: ({ personId }) => [personId],
  run: readCaseRow,
});
