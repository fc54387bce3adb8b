import type { ChartSeries } from '../chart-terms/description';

/** Figures that people ask for and no chart here shows: how they say it, its name, and where Wardlight has it. */
const OTHER_MEASURES: [pattern: string, name: string, page?: string][] = [
  ['isolations?|isolated|precautions?', 'isolation days', 'Analysis, Isolation Days'],
  ['vaccin\\w+|immuni[sz]\\w+|shots?|jabs?|coverage|uptake', 'immunizations', 'Analysis, Immunization Rates'],
  ['ppe|donning|doffing', 'PPE audits', 'the PPE page'],
  [
    'attack rates?|outbreak cases|cases (?:in|per|during) (?:the |an |each )?outbreaks?',
    'the figures of an outbreak',
    "each outbreak's page",
  ],
  [
    'deaths?|died|deceased|mortality|fatalit\\w+|hospitali[sz]\\w+|outcomes?',
    'outcomes',
    'Surveillance, by filtering on Outcome',
  ],
  [
    'suprapubic|spcs?|central lines?|clabsis?|piccs?|feeding tubes?|trach\\w*|ventilators?',
    'any device but urethral catheters',
  ],
  ['symptoms?', 'symptoms', 'Analysis, Symptom Details'],
  ['missed|misses|observations|opportunities', 'hand hygiene as anything but compliance', 'the Hand Hygiene page'],
  ['(?:outbreak|sick|illness) days|days (?:in|of) (?:outbreaks?|illness)', 'days of illness or outbreak'],
  ['strict', 'strict compliance', 'the Hand Hygiene page'],
  ['time ?outs?|loeb|without criteria', 'antibiotic reviews', 'the Stewardship page'],
  ['mcgeer|criteria', 'criteria', 'Surveillance, by filtering on Criteria'],
  [
    'lab (?:results?|tests?)|labs|cultures?|swabs?|specimens?|tests|positivity|susceptibilit\\w+',
    'lab results',
    'Lab Results',
  ],
  ['(?:per|a) (?:100|10000|10k|100000|hundred|ten thousand)', 'a rate per anything but 1,000 resident days'],
  ['(?<!(?:per|a|1000|1k|thousand) )(?:resident|bed|patient) days|census|occupancy|admissions?', 'resident days'],
  ['(?:prescriptions?|starts|courses) (?:rates?|per (?:1000|1k|thousand))', 'a rate of prescriptions'],
  ['average|avg|median|(?<!(?:i|you) )mean|duration|length of|how long', 'averages or durations'],
  ['cumulative|running total', 'running totals'],
  ['costs?|spend\\w*', 'costs'],
];

const ON_OFFER =
  'I can draw cases, their incidence or prevalence, outbreaks, prescriptions, days of therapy, hand hygiene compliance, catheter days, their utilisation and catheter-associated UTIs.';

const cannotDraw = (name: string, page?: string): string =>
  `I cannot draw ${name}, so the chart has not changed. ${page ? `See ${page}.` : ON_OFFER}`;

const has = (text: string, pattern: string): boolean => new RegExp(`\\b(?:${pattern})\\b`).test(text);

export const MEASURE_WORDS = OTHER_MEASURES.map(([pattern]) => pattern);

/** `unnamed` is the text without the names of entries, which may hold any of these words. */
export function whyNotMeasured(unnamed: string): string | undefined {
  const [, name, page] = OTHER_MEASURES.find(([pattern]) => has(unnamed, pattern)) ?? [];
  return name && cannotDraw(name, page);
}

/** For words that fit some charts and not others. */
export function whyNotMeasuredBy(text: string, series: readonly ChartSeries[]): string | undefined {
  const isHandHygiene = ({ dataset }: ChartSeries): boolean => dataset === 'handHygiene';
  if (series.every(isHandHygiene) && has(text, 'counts?|raw numbers|number of|how many|per (?:1000|1k|thousand)'))
    return cannotDraw('hand hygiene as anything but compliance', 'the Hand Hygiene page');
  const isOfCatheters = series.every(({ dataset, measure }) => dataset === 'catheters' && measure !== 'utilisation');
  if (isOfCatheters && has(text, '(?:resident|res|patient|bed) days?'))
    return cannotDraw('catheter-associated UTIs over anything but catheter days');
  const showsShares = series.some(
    (each) => isHandHygiene(each) || each.chartType === 'pie' || each.measure === 'utilisation',
  );
  return !showsShares && has(text, 'percent\\w*|proportion|share') ? cannotDraw('a percentage of these') : undefined;
}
