import { defaultSites } from '../case-record/codes/default-sites';
import { wordsOf } from '../core/labels';
import { entryIn, type Choice } from '../list-matching/entries';

/** A symptom's plain name, its words in English and French, and the built-in entry that covers it, if that has another name. */
const SYMPTOMS: [name: string, words: string, listedAs?: string][] = [
  ['Vomiting', 'vomit(ing|ed|s)?|emesis|vomissements?'],
  ['Diarrhea', '(watery )?diarrh(ea|oea|ee)s?|(loose|watery|liquid) stools?|selles liquides'],
  ['Nausea or vomiting', 'n v|nv|nausea (and )?vomiting|nausees? (ou )?vomissements?'],
  ['Nausea', 'nausea|nausees?'],
  [
    'Abdominal pain',
    'abdo|(abd|abdo|abdominal|stomach) ?(pains?|cramps?|cramping)( (or )?cramps)?|cramps|crampes( abdominales)?|douleurs? abdominales?',
  ],
  ['Blood in stool', 'bloody (stools?|diarrho?ea)|blood in stools?|sang dans les selles|selles sanglantes'],
  ['Loss of appetite', '(loss of|poor|decreased) appetite|anorexi[ae]|perte dappetit', 'Malaise or loss of appetite'],
  [
    'Malaise',
    'malaise|fatigue|tiredness|malaise fatigue|fatigue malaise|tiredness malaise',
    'Malaise or loss of appetite',
  ],
  ['Fever', '(fever )?(or )?(abnormal |elevated |high )?temp(erature)?|fever|febrile|pyrexia|fievre'],
  ['Cough', 'cough(ing)?|toux', 'New or increased cough'],
  ['Dry cough', 'dry cough|cough dry|toux seche'],
  ['Productive cough', 'productive cough|cough productive|toux (grasse|productive)', 'New or increased cough'],
  ['Sputum', 'sputum production|expectorations?', 'New or increased sputum'],
  [
    'Runny nose',
    'runny nose( sneezing)?|sneezing|rhinorrh(ea|oea|ee)|coryza|ecoulement nasal|eternuements?',
    'Runny nose or sneezing',
  ],
  ['Congestion', '(nasal )?congestion( stuffy nose| nasale)?|stuffy nose|nez bouche'],
  ['Sore throat', 'sore throat( hoarseness)?|hoarse(ness| voice)|ma(l|ux) de gorge', 'Sore throat or hoarseness'],
  ['Chills', 'chills?|frissons?'],
  ['Headache', 'headaches?|cephalees?|ma(l|ux) de tete', 'Headache or eye pain'],
  ['Body aches', 'myalgi[ae]s?|(muscle|body) (aches?|pains?)|courbatures|douleurs? musculaires?'],
  ['Joint pain', 'joint ?pains?|arthralgi[ae]s?|douleurs? articulaires?'],
  ['Shortness of breath', 'sob|dyspn(ea|oea|ee)|difficulty breathing|essoufflement'],
  ['Wheezing', 'wheezes?|respiration sifflante'],
  ['Weakness', 'faiblesse'],
  ['Dehydration', 'dehydrated|deshydratation'],
  ['Loss of taste or smell', 'loss of (taste|smell)( (or )?(taste|smell))?|anosmi[ae]|perte (du gout|dodorat)'],
  ['Confusion', 'confusion|delirium', 'Acute change in mental status'],
  ['Painful urination', 'dysuri[ae]|brulures? mictionnelles?'],
  ['Urgency', 'urinary urgency|urgence mictionnelle', 'New or increased urgency'],
  ['Urinary frequency', 'urinary frequency|pollakiurie', 'New or increased frequency'],
  ['Visible blood in urine', 'gross ha?ematuria|hematurie macroscopique'],
  ['Rash', 'rash|eruption( cutanee)?'],
  ['Redness', 'erythema|rougeurs?'],
  ['Swelling', 'enflure|gonflement'],
];

const symptoms = SYMPTOMS.map(([name, words, listedAs]) => ({
  name,
  listedAs,
  pattern: new RegExp(`^(?:${words}|${wordsOf(name)})$`),
}));
const builtIn = new Map(defaultSites.flatMap((site) => site.symptoms ?? []).map(([name]) => [wordsOf(name), name]));

/** The symptom that these words name, and nothing more. */
export const symptomCalled = (words: string): string | undefined =>
  builtIn.get(words) ?? symptoms.find(({ pattern }) => pattern.test(words))?.name;

const rankOf = (name: string): number => symptoms.findIndex((each) => each.name === name) + 1 || symptoms.length + 1;

/** The same order whatever the order of the columns. */
export const inUsualOrder = (a: string, b: string): number => rankOf(a) - rankOf(b) || a.localeCompare(b, 'en');

/** The entry, among one site's symptoms, that a text names. */
export function symptomIn<Entry extends Choice>(entries: readonly Entry[], text: string): Entry | undefined {
  const words = wordsOf(text);
  const { name, listedAs } = symptoms.find(({ pattern }) => pattern.test(words)) ?? {};
  return (
    [words.replace('oea', 'ea'), name, listedAs].map((each) => each && entryIn(entries, each)).find(Boolean) ||
    undefined
  );
}
