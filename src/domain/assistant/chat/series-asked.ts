import { abilities, DATASETS, type ChartSeries, type Dataset } from '../chart-terms/description';
import { namesFor, type NameList, type Vocabulary } from '../chart-terms/vocabulary';
import { meantBy, termsOf } from './names';
import type { Sentence } from './sentence';
import * as say from './phrases';

/** Where two lists share a word, the first is meant: "scabies" is an organism, and "pneumonia" a type. */
export const KIND_LISTS = ['organisms', 'types', 'sites', 'medications', 'classes'] as const;
export type Kinds = Partial<Record<NameList, string[]>>;

/** What a request says of one series. */
export interface Asked {
  dataset: Dataset | undefined;
  /** It says what to count, and not just how. */
  namesSubject: boolean;
  kinds: Kinds;
  /** It asks for every site, organism or drug. */
  allKinds: boolean;
  fields: Partial<ChartSeries>;
}

export function takeKinds(sentence: Sentence, lists: readonly NameList[], vocabulary: Vocabulary): Kinds {
  const kinds: Kinds = {};
  for (const fitting of sentence.takeLongest(lists.flatMap((list) => termsOf(list, vocabulary)))) {
    const meant = meantBy(fitting);
    if (meant) kinds[meant.list] = [...new Set([...(kinds[meant.list] ?? []), ...meant.names])];
  }
  return kinds;
}

const COMPARED = {
  medications: 'medication',
  classes: 'class',
  sites: 'infectionSite',
  organisms: 'organism',
  workerTypes: 'workerType',
} as const;

/** The measure of catheters that a request names. Of several, the first is meant. */
function takeCatheterMeasure(sentence: Sentence): ChartSeries['measure'] | undefined {
  const [measure] = sentence.choose({
    rate: `(?:(?:utis?|infections?)(?: rates?)? )?${say.PER_CATHETER_DAYS}`,
    utilisation: say.UTILISATION,
    days: say.CATHETER_DAYS,
    count: say.CAUTIS,
  });
  return measure;
}

/** `current` is the series that a follow-up would change. */
export function takeSeries(
  sentence: Sentence,
  current: ChartSeries,
  isFollowUp: boolean,
  vocabulary: Vocabulary,
): Asked {
  const said = sentence.rest.join(' ');
  sentence.takeAll(say.NOT_THAT);
  const ofCatheters = takeCatheterMeasure(sentence);
  const [perDays, days] = [sentence.takeAll(say.PER_DAYS), sentence.takeAll(say.DAYS)];
  const [prevalence, incidence] = [sentence.takeAll(say.PREVALENCE), sentence.takeAll(say.INCIDENCE)];
  const kinds = takeKinds(sentence, KIND_LISTS, vocabulary);
  // "With catheter" says little in a title without its site.
  const urinary = namesFor(vocabulary.meanings.types, ['with-catheter', 'without-catheter']);
  if (kinds.types?.every((name) => urinary.includes(name)))
    kinds.sites ??= namesFor(vocabulary.meanings.sites, ['uti']);
  const everyone = sentence.takeAll(say.EVERYONE);
  const [grouping] = sentence.choose(say.groupings);
  const namesAntibiotics = sentence.takeAll(say.ANTIBIOTICS);
  const allKinds = sentence.takeAll(say.ALL_KINDS);
  const countsCourses = new RegExp(`\\b(?:${say.COURSES})\\b`).test(sentence.rest.join(' '));
  const named = sentence.choose(say.datasets);
  const ofCases = Boolean(kinds.organisms ?? kinds.types ?? kinds.sites);
  const ofDrugs = Boolean(kinds.medications ?? kinds.classes);
  const byGrouping =
    grouping && !abilities[current.dataset].groupings.includes(grouping)
      ? DATASETS.filter((each) => abilities[each].groupings.includes(grouping))
      : [];
  // "Only E. coli" and "only confirmed cases" stay with the CAUTIs that are shown.
  const narrowsCatheters =
    isFollowUp &&
    current.dataset === 'catheters' &&
    !kinds.sites &&
    !kinds.types &&
    !allKinds &&
    (ofCases || (named.length > 0 && new RegExp(`\\b(?:${Object.values(say.certainties).join('|')})\\b`).test(said)));
  const dataset: Dataset | undefined =
    (ofCatheters && 'catheters') ??
    named.find((each) => each !== 'cases') ??
    (/\boutbreaks?\b/.test(said) && named.length === 0 ? 'outbreaks' : undefined) ??
    (days || namesAntibiotics || ofDrugs ? 'treatments' : undefined) ??
    (narrowsCatheters ? 'catheters' : undefined) ??
    named[0] ??
    (prevalence || incidence || (ofCases && !(isFollowUp && current.dataset === 'outbreaks')) ? 'cases' : undefined) ??
    (byGrouping.length === 1 ? byGrouping[0] : undefined);

  const meant = dataset ?? current.dataset;
  if (meant === 'handHygiene') Object.assign(kinds, takeKinds(sentence, ['workerTypes'], vocabulary));
  const [, compared] = Object.entries(COMPARED).find(([list]) => (kinds[list as NameList]?.length ?? 0) > 1) ?? [];
  // People say "type" for a site, except within one.
  const sites = kinds.sites ?? (dataset || allKinds ? [] : current.sites);
  const isByType =
    grouping === 'infectionSite' && meant === 'cases' && sites.length === 1 && /\b(type|kind)/.test(said);
  const groupBy = (isByType ? 'infectionType' : grouping) ?? (sentence.takeAll('vs|versus') ? compared : undefined);
  const [rate, count] = [sentence.takeAll(say.RATE) || perDays || incidence, sentence.takeAll(say.COUNT)];
  const [whos, certainties] = [sentence.choose(say.whos), sentence.choose(say.certainties)];
  const narrows = whos.length + certainties.length + Object.keys(kinds).length > 0;

  function measure(): ChartSeries['measure'] | undefined {
    // Compliance is what people mean by a hand hygiene rate.
    if (meant === 'handHygiene') return undefined;
    if (ofCatheters) return ofCatheters === 'count' && rate ? 'rate' : ofCatheters;
    // Catheters alone are counted in days, and the number behind utilisation is those.
    if (named.includes('catheters')) return rate || prevalence ? 'utilisation' : 'days';
    if (meant === 'catheters' && count && current.measure === 'utilisation') return 'days';
    if (meant === 'catheters' && rate && current.measure !== 'count' && current.measure !== 'rate')
      return 'utilisation';
    if (prevalence || rate || days) return prevalence ? 'prevalence' : rate ? 'rate' : 'days';
    // The number behind an antibiotic rate is its days.
    if (count && !dataset && meant === 'treatments' && current.measure === 'rate') return 'days';
    // "Only confirmed cases" narrows a rate, where "cases instead" replaces it.
    return count || countsCourses || (/\bcases\b/.test(said) && dataset === 'cases' && !narrows && !allKinds)
      ? 'count'
      : undefined;
  }

  const isOfEveryone = everyone || whos.length > 1 || groupBy === 'individualType';
  const fields: Partial<ChartSeries> = {
    measure: measure(),
    groupBy: groupBy ?? (sentence.takeAll(say.NO_GROUPING) ? null : undefined),
    chartType: sentence.choose(say.chartTypes)[0],
    // Hand hygiene is always of staff, and catheters of residents.
    who:
      meant === 'handHygiene' || (meant === 'catheters' && whos[0] === 'Client')
        ? undefined
        : isOfEveryone
          ? null
          : whos[0],
    confirmed: certainties.length > 1 ? null : certainties[0] && certainties[0] === 'confirmed',
    antibioticsOnly: (meant === 'treatments' && /\b(antibiotic|antibacterial|abx|atb)/.test(said)) || undefined,
  };
  return {
    dataset,
    namesSubject:
      named.length > 0 ||
      Boolean(ofCatheters) ||
      namesAntibiotics ||
      ofCases ||
      ofDrugs ||
      (days && fields.antibioticsOnly === true),
    kinds,
    allKinds,
    fields: Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)),
  };
}
