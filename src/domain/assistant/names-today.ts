import { caseRecord } from '../case-record/case';
import { readDiagnosed } from '../cases/diagnosis';
import { holderOf } from '../core/labels';
import type { Reader } from '../core/store';
import { readLists } from '../lists/storage';
import { outbreakRecord } from '../outbreaks/outbreak';
import type { ChartDescription, ChartSeries } from './chart-terms/description';
import { organismFamilies } from './chart-terms/families';
import type { Meaning, Vocabulary } from './chart-terms/vocabulary';

function renamed(names: string[], meanings: Meaning[]): string[] {
  const entries = meanings.map(({ name, formerNames }, id) => ({ id, displayText: name, formerNames }));
  return [...new Set(names.map((name) => holderOf(entries, name)?.displayText ?? name))];
}

/** For a description that a caller has kept since before a rename. */
export function withTodaysNames(description: ChartDescription, { meanings }: Vocabulary): ChartDescription {
  return {
    ...description,
    series: description.series.map((series) => ({
      ...series,
      sites: renamed(series.sites, meanings.sites),
      ...(series.withoutSites && { withoutSites: renamed(series.withoutSites, meanings.sites) }),
      ...(series.types && { types: renamed(series.types, meanings.types) }),
      organisms: renamed(series.organisms, meanings.organisms),
      medications: renamed(series.medications, meanings.medications),
      workerTypes: renamed(series.workerTypes, meanings.workerTypes),
    })),
  };
}

/** A lab's own name for an organism, such as "Influenza A (H3N2)", is on no list, and counts with those of its kind. */
export async function withUnlistedOrganisms(
  { dataset, measure, organisms: chosen }: ChartSeries,
  { from, to }: ChartDescription,
  store: Reader,
): Promise<string[]> {
  if (chosen.length === 0) return chosen;
  const { organisms } = await readLists(store, 'organisms');
  const own = chosen.map((name) => organisms.codeOf(name));
  const isWhole = (entries: readonly { displayText: string }[]): boolean =>
    entries.length > 0 && entries.every(({ displayText }) => chosen.includes(displayText));
  const codes = [
    ...own.flatMap((code) => (code && isWhole(organisms.countingAs(code)) ? code : [])),
    ...organismFamilies.flatMap(([, family]) => {
      const entries = organisms.countingAs(...family);
      return entries.length > 1 && isWhole(entries) ? family : [];
    }),
  ];
  const diagnosed = await readDiagnosed(store);
  const recorded =
    dataset === 'outbreaks'
      ? (await store.all(outbreakRecord)).flatMap(({ organism }) => organism)
      : (await store.find(caseRecord, 'onsetDate', measure === 'prevalence' ? { to } : { from, to })).flatMap(
          (infection) => [infection.primaryOrganism, diagnosed(infection)].filter((name) => name !== null),
        );
  return [
    ...chosen,
    ...[...new Set(recorded)].filter((name) => !organisms.entryOf(name) && organisms.is(name, ...codes)),
  ];
}
