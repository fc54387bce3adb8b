import { groupBy } from '../../core/group-by';
import { readLists } from '../../organization/lists/storage';
import { defaultSettings } from '../../organization/settings';
import { configRecord } from '../../outbreaks/config';
import { outbreakRecord } from '../../outbreaks/outbreak';
import { declareOutbreak, updateOutbreak } from '../../outbreaks/outbreak-commands';
import type { FieldSpec, ImportKind } from '../kind';
import { placeMatcher } from '../match-place';
import { organismIn } from '../names/organisms';
import { shownRow } from '../report';
import { residentFields } from '../residents/fields';
import { readPlace } from '../residents/read-place';
import { readConfirmed, siteField } from './cases';
import { Cells } from './cells';
import { bringUpToDate, CREATED, nthOf, Occurrences } from './matching';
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
  right: 'staff.read',
  fields,
  needs: [['declaredDate']],
  saves: { record: outbreakRecord, listedBy: 'declaredDate' },
  reads: [...ABOUT_PEOPLE, configRecord],
  async start(context, store) {
    const { sites, units } = context.reference;
    const [{ organisms }, matchPlace, occurrences] = [
      await readLists(store, 'organisms'),
      placeMatcher(units),
      new Occurrences(),
    ];
    const earlier = groupBy(await store.all(outbreakRecord), ({ declaredDate }) => declaredDate);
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
          async save(ledger) {
            const key = [facilityId, siteId, caseNumber ?? null, unitIds.toSorted((a, b) => a - b)];
            const same = (earlier.get(declaredDate) ?? []).filter(
              (each) =>
                String(key) ===
                String([each.facilityId, each.siteId, each.caseNumber, each.unitIds.toSorted((a, b) => a - b)]),
            );
            const existing = nthOf(same, occurrences.next(declaredDate, ...key));
            const details = { ...wanted, organism: organism.length > 0 ? organism : undefined };
            if (existing) return bringUpToDate(existing, details, (changes) => ledger.perform(updateOutbreak, changes));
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
