import { groupBy } from '../core/group-by';
import { Cells } from '../imports/cells';
import { CREATED } from '../imports/corrections/ledger';
import type { ImportKind } from '../imports/kind';
import { placeMatcher } from '../imports/match-place';
import { readPlace } from '../imports/read-place';
import { shownRow } from '../imports/report';
import { organismIn } from '../lab-reading/organism-named';
import { siteRecord, textOf } from '../lists/pick-lists';
import { readLists } from '../lists/storage';
import { readPlaces } from '../places/places';
import { configRecord } from './config';
import { outbreakColumns, readConfirmed } from './import-columns';
import { likenessToOutbreak, refileOutbreak } from './import-corrections';
import { linkRecord } from './link';
import { nameOutbreak, outbreakRecord } from './outbreak';
import { declareOutbreak, updateOutbreak } from './outbreak-commands';

const NO_ORGANISM = /^(pending|unable to identify|not identified|none)$/i;

export const importKind: ImportKind<keyof typeof outbreakColumns> = {
  fields: outbreakColumns,
  needs: [['declaredDate']],
  saves: { record: outbreakRecord, listedBy: 'declaredDate' },
  reads: { own: [configRecord], shared: [outbreakRecord, linkRecord] },
  calledBy: ['caseNumber', 'infectionSite'],
  async nameOf(id, store) {
    const outbreak = await store.get(outbreakRecord, id);
    return outbreak && nameOutbreak(outbreak, await store.all(siteRecord), await readPlaces(store));
  },
  changes: {
    names: { siteId: 'infectionSite' },
    values: ({ sites }) => ({ siteId: (id: number) => textOf(sites, id) }),
  },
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
