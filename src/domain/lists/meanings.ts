/** By code: the abbreviation that a built-in site, infection type or origin starts with, and what it stands for. */
const spelledOut = new Map<string | undefined, [abbreviation: string, words: string]>([
  ['gi', ['GI', 'Gastrointestinal']],
  ['uti', ['UTI', 'Urinary tract infection']],
  ['bsi', ['BSI', 'Bloodstream infection']],
  ['aro', ['ARO', 'Antibiotic-resistant organism']],
  ['auti', ['AUTI', 'Asymptomatic urinary tract infection']],
  ['eent', ['EENT', 'Eye, ear, nose and throat']],
  ['ssi', ['SSI', 'Surgical site infection']],
  ['mrsa', ['MRSA', 'Methicillin-resistant S. aureus']],
  ['vre', ['VRE', 'Vancomycin-resistant enterococci']],
  ['esbl', ['ESBL', 'Extended-spectrum beta-lactamase']],
  ['cpe', ['CPE', 'Carbapenemase-producing Enterobacterales']],
  ['facility', ['HAI', 'Healthcare-associated infection']],
]);

/** What an entry's abbreviation stands for. One that a home has added or renamed is in its own words, and has none. */
export function meaningOf(entry: { code?: string; displayText: string } | undefined): string | undefined {
  const [abbreviation, words] = spelledOut.get(entry?.code) ?? [];
  return entry?.displayText === abbreviation ? words : undefined;
}

/** Outcome details are on no pick list, so nobody can rename one, and each is its own code. */
const outcomeDetails = new Map([
  ['CDI', 'C. difficile infection'],
  ['GE', 'Gastroenteritis'],
  ['ABUTI', 'Asymptomatic bacteremic urinary tract infection'],
  ['SUTI', 'Symptomatic urinary tract infection'],
  ['ASB', 'Asymptomatic bacteriuria'],
  ['Lower/Pnem/Bron', 'Lower respiratory, pneumonia or bronchitis'],
  ['SINU', 'Sinusitis'],
]);

export const meaningOfOutcomeDetail = (detail: string): string | undefined => outcomeDetails.get(detail);

export const withMeaning = (label: string, meaning: string | undefined): string =>
  meaning ? `${label} (${meaning})` : label;

/** For under a chart or a table: "GI: gastrointestinal. UTI: urinary tract infection." Nothing, if none needs it. */
export function siteKey(names: readonly string[], sites: readonly { code?: string; displayText: string }[]): string[] {
  const terms = sites.flatMap((site) =>
    meaningOf(site) && names.includes(site.displayText)
      ? `${site.displayText}: ${meaningOf(site)?.toLowerCase()}.`
      : [],
  );
  return terms.length > 0 ? [terms.join(' ')] : [];
}
