import type { Case } from '../case-record/case';
import { familyOf } from '../cases/course';
import { explains, runsOf } from '../cases/runs';
import { groupBy } from '../core/group-by';
import type { List } from '../lists/list';
import type { EntryFields } from '../symptoms/entry';
import { sitesIn, standing } from '../symptoms/read-entries';

/** One resident's illness of one site, known from a case, from symptom entries or from both. */
export interface Illness extends Pick<Case, 'personId' | 'facilityId' | 'unitId' | 'siteId' | 'onsetDate'> {
  infection: Case | undefined;
  /** Oldest first. */
  entries: EntryFields[];
}

/** A case goes by its day alone, so one that is typed after a move has the new unit. An earlier entry knows better. */
function unitAtOnset(infection: Case, first: EntryFields | undefined): number | null {
  const isEarlier =
    first?.date === infection.onsetDate && first.at < infection.created && first.facilityId === infection.facilityId;
  return isEarlier ? first.unitId : infection.unitId;
}

/** The residents' cases, each with its entries, and each run of symptoms that no case explains. */
export function illnessesIn(cases: readonly Case[], entries: readonly EntryFields[], sites: List<'sites'>): Illness[] {
  const illnesses = cases
    .filter(({ personType }) => personType === 'Client')
    .map((infection): Illness => {
      const { personId, facilityId, unitId, siteId, onsetDate } = infection;
      return { personId, facilityId, unitId, siteId, onsetDate, infection, entries: [] };
    });
  const casesOf = groupBy(illnesses, ({ personId }) => personId);
  for (const [personId, own] of groupBy(standing(entries), (entry) => entry.personId)) {
    for (const site of new Set(own.flatMap(sitesIn))) {
      for (const run of runsOf(own.filter((entry) => sitesIn(entry).includes(site)))) {
        const known = casesOf
          .get(personId)
          ?.filter(
            ({ infection, siteId }) => infection && familyOf(sites.codeOf(siteId)) === site && explains(infection, run),
          );
        const [{ facilityId, unitId, date: onsetDate }, siteId] = [run[0], sites.entryFor(site)?.id];
        for (const illness of known ?? []) illness.entries.push(...run);
        if (!known?.length && siteId)
          illnesses.push({ personId, facilityId, unitId, siteId, onsetDate, infection: undefined, entries: run });
      }
    }
  }
  for (const each of illnesses) if (each.infection) each.unitId = unitAtOnset(each.infection, each.entries[0]);
  return illnesses;
}
