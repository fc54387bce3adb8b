import { groupBy } from '../../core/group-by';
import { organismIn } from '../../lab-reading/organism-named';
import { readLists } from '../../lists/storage';
import { configRecord } from '../../outbreaks/config';
import { outbreakRecord } from '../../outbreaks/outbreak';
import { declareOutbreak, updateOutbreak } from '../../outbreaks/outbreak-commands';
import { staffRights } from '../../people/rights';
import { defaultSettings } from '../../settings/settings';
import type { FieldSpec, ImportKind } from '../kind';
import { placeMatcher } from '../match-place';
import { shownRow } from '../report';
import { residentFields } from '../residents/fields';
import { readPlace } from '../residents/read-place';
import { readConfirmed, siteField } from './cases';
import { Cells } from './cells';
import { likenessToOutbreak, refileOutbreak } from './correct-outbreak';
import { CREATED } from './matching';
import { ABOUT_PEOPLE, dated } from './subjects';

const fields = {
  caseNumber: { headers: ['outbreak no', 'outbreak id', 'id'] },
  facility: residentFields.facility,
  scope: { headers: [], choices: ['Facility', 'Unit'] },
  units: { headers: ['scope detail', 'unit'] },
  infectionSite: siteField,
  organism: {
    headers: ['causative organisms', 'causative agent 1', 'causative agent', 'agent', 'pathogen'],
    choices: 'organisms',
  },
  secondOrganism: { headers: ['causative agent 2'], choices: 'organisms' },
  declaredDate: dated('date declared', 'declared', 'date outbreak began', 'start date', 'date began', 'date'),
  resolvedDate: dated('date declared over', 'declared over', 'date resolved', 'end date', 'date ended'),
  confirmed: { headers: ['outbreak status'], choices: ['Confirmed', 'Suspected'] },
  facStatus: { headers: ['facility status'], choices: defaultSettings.facilityStatuses },
  caseDefinition: { headers: [] },
  notes: { headers: ['note', 'comments', 'institution name'] },
} satisfies Record<string, FieldSpec>;

const NO_ORGANISM = /^(pending|unable to identify|not identified|none)$/i;

export const outbreaks: ImportKind<keyof typeof fields> = {
  right: staffRights.read,
  fields,
  needs: [['declaredDate']],
  saves: { record: outbreakRecord, listedBy: 'declaredDate' },
  reads: [...ABOUT_PEOPLE, configRecord],
  async start(context, store) {
    const { sites, units } = context.reference;
    const [{ organisms }, matchPlace] = [await readLists(store, 'organisms'), placeMatcher(units)];
    const earlier = await store.all(outbreakRecord);
    // Two outbreaks with different numbers are alike only if they were declared on one day.
    const byNumber = groupBy(earlier, ({ caseNumber }) => caseNumber);
    const byDate = groupBy(earlier, ({ declaredDate }) => declaredDate);
    return {
      draft(row) {
        const [cells, { values }] = [new Cells(row, context), row];
        const { caseNumber, facility, resolvedDate, caseDefinition, notes } = values;
        const declaredDate = cells.required('declaredDate') ?? '';
        const site = cells.required('infectionSite') ? cells.entry('infectionSite', sites) : undefined;
        const [siteId, typeValue] = [site?.id ?? 0, site?.displayText];
        const named = cells.choice('scope', ['Facility', 'Unit']) === 'Facility' ? [] : cells.list('units', /[;,]/);
        const [home, ...wards] = [undefined, ...named].map((unit) =>
          readPlace({ facility, unit }, false, context, matchPlace),
        );
        const [facilityId = 0, unitIds] = [home?.place.facilityId, wards.flatMap(({ place }) => place.unitId ?? [])];
        const agents = [...cells.list('organism', /[;,]/), ...cells.list('secondOrganism', /[;,]/)];
        const organism = [
          ...new Set(agents.flatMap((text) => (NO_ORGANISM.test(text) ? [] : (organismIn(organisms, text) ?? text)))),
        ];
        const wanted = {
          resolvedDate,
          confirmed: cells.read('confirmed', readConfirmed, 'Confirmed or Suspected', true),
          facStatus: cells.choice('facStatus', context.reference.settings.facilityStatuses, true),
          caseDefinition,
          notes,
        };
        const scope = unitIds.length > 0 ? 'Unit' : 'Facility';

        return {
          shown: shownRow({
            caseNumber,
            facId: facilityId,
            scope,
            typeValue,
            infectionSite: typeValue,
            organism: organism.join('; ') || null,
            declaredDate: values.declaredDate,
            ...wanted,
          }),
          problems: [...cells.problems, ...(home?.problems ?? wards.flatMap(({ problems }) => problems ?? []))],
          notes: cells.notes,
          async save(ledger, review) {
            const details = { ...wanted, organism: organism.length > 0 ? organism : undefined };
            const place = values.units || values.scope ? ({ scope, unitIds } as const) : {};
            const outbreak = { facilityId, siteId, declaredDate, caseNumber, ...place, ...details };
            const groups = [byNumber.get(caseNumber ?? null), byNumber.get(null), byDate.get(declaredDate)];
            const near = caseNumber ? [...new Set(groups.flatMap((group) => group ?? []))] : earlier;
            const like = review.match(near, outbreak, (each) => likenessToOutbreak(outbreak, each));
            const existing = like && (await ledger.store.get(outbreakRecord, like.id));
            if (existing)
              return review.correct(outbreakRecord, existing, outbreak, async (changes) => {
                if (changes.siteId ?? changes.facilityId) await ledger.perform(refileOutbreak, changes);
                await ledger.perform(updateOutbreak, { ...changes, ...(changes.facilityId && place) });
              });
            await ledger.perform(declareOutbreak, {
              ...details,
              facilityId,
              typeValue: siteId,
              scope,
              unitIds,
              declaredDate,
              caseNumber,
            });
            return CREATED;
          },
        };
      },
    };
  },
};
