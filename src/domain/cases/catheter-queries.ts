import { z } from 'zod';
import { scopeOf } from '../analysis/analysis';
import { calendarDate, listId } from '../core/fields';
import { check, Problem } from '../core/problem';
import { defineQuery } from '../core/query';
import { caseRights } from '../people/rights';
import {
  canHaveCatheterUtis,
  catheterFiguresSchema,
  catheterUse,
  catheterUseInput,
  catheterUseSchema,
} from './catheter-use';

export const catheterUseQuery = defineQuery({
  name: 'analysis.catheterUse',
  summary: 'Catheter days, utilisation and catheter-associated UTI, by period and place',
  right: caseRights.read,
  route: { method: 'POST', path: '/api/analysis/catheter-use' },
  input: catheterUseInput,
  output: z.object({
    use: catheterUseSchema.nullable().describe("Null if the filters leave out every resident's UTI"),
  }),
  shows: ({ use }) => use?.cases.map(({ personId }) => personId) ?? [],
  async run(asked, context) {
    const scope = await scopeOf(asked, context);
    return { use: canHaveCatheterUtis(asked, scope) ? await catheterUse(asked, scope) : null };
  },
});

export const deviceDays = defineQuery({
  name: 'analysis.deviceDays',
  summary: 'Catheter days and resident days from dated stays, with utilisation and the catheter-associated UTI rate',
  right: caseRights.read,
  route: { method: 'GET', path: '/api/census/device-days' },
  input: z.object({
    facilityId: listId.optional().describe('By default, all of yours'),
    unitId: listId.optional(),
    start: calendarDate,
    end: calendarDate,
  }),
  output: catheterFiguresSchema.extend({ notices: z.array(z.string()) }),
  async run({ facilityId, unitId, start, end }, context) {
    if (facilityId && !context.user.facilityIds.includes(facilityId)) throw new Problem('facility-forbidden');
    const asked = catheterUseInput.parse({
      facilityIds: facilityId && [facilityId],
      unitIds: unitId && [unitId],
      onsetDateFrom: start,
      onsetDateTo: end,
    });
    const scope = await scopeOf(asked, context);
    const unit = scope.reference.units.find(({ id }) => id === unitId);
    check({
      end: end < start && 'End date cannot be before the start date',
      unitId:
        unitId !== undefined &&
        (!unit || unit.facilityId !== (facilityId ?? unit.facilityId)) &&
        'Choose a unit of this facility',
    });
    const { totals, notices } = await catheterUse(asked, scope);
    return { ...totals.total, notices };
  },
});
