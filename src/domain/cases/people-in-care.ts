import { z } from 'zod';
import { caseRecord } from '../case-record/case';
import { groupBy } from '../core/group-by';
import { defineQuery } from '../core/query';
import { compareText } from '../core/store';
import { textOf } from '../lists/pick-lists';
import { undeleted } from '../people/about-person';
import { caseRights } from '../people/rights';
import { foundPersonSchema, searchPeople } from '../people/search-people';
import { readReference } from '../reference/reference';
import { distinctNames } from '../text/matching';
import { readInForce } from './in-force';

const careSchema = z.object({
  precautions: z.array(z.string()).describe('Those in force now'),
  openCases: z.array(z.object({ infectionSite: z.string(), onsetDate: z.string() })),
});

const rowSchema = foundPersonSchema.extend(careSchema.shape);

export type PersonInCare = z.infer<typeof rowSchema>;

export const searchPeopleInCare = defineQuery({
  name: 'cases.people',
  summary: 'List residents or staff, with their open cases and precautions',
  right: caseRights.read,
  route: { method: 'GET', path: '/api/infection/people' },
  input: searchPeople.input,
  output: searchPeople.output.extend({ content: z.array(rowSchema) }),
  shows: ({ content }) => content.map(({ id }) => id),
  async run(input, context) {
    const { store } = context;
    const [page, { sites, precautionTypes }] = [await searchPeople.run(input, context), await readReference(store)];
    const open = groupBy(undeleted(await store.find(caseRecord, 'openSince', {})), ({ personId }) => personId);
    const inForce = await readInForce(context);
    const content = page.content.map((person) => ({
      ...person,
      precautions: distinctNames(
        (inForce.get(person.id) ?? []).map(({ precautionId }) => textOf(precautionTypes, precautionId)),
      ),
      openCases: (open.get(person.id) ?? [])
        .map(({ siteId, onsetDate }) => ({ infectionSite: textOf(sites, siteId), onsetDate }))
        .toSorted((a, b) => compareText(b.onsetDate, a.onsetDate)),
    }));
    return { ...page, content };
  },
});
