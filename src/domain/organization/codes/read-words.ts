import { wordsOf } from '../../core/labels';
import type { ListName } from '../lists/catalogue';
import { codeWords, type Code } from './codes';

/**
 * What a name that Wardlight did not give means: a lab's own word for a specimen, or a home's new entry. Patterns are
 * over lower-case words. The first that fits is meant, so the narrower come first.
 */

const diseases = {
  tuberculosis: /tubercul/,
  measles: /(?<!german )measles/,
  chickenpox: /chicken ?pox/,
  'herpes-zoster': /zoster|shingles/,
  'covid-19': /covid|sars cov/,
  pertussis: /pertussis/,
  meningococcus: /meningococc|meningitidis/,
  'c-difficile': /difficile|\bc diff?\b/,
  scabies: /scabi/,
  lice: /\blice\b/,
  mrsa: /\bmrsa\b/,
  vre: /\bvre\b/,
  esbl: /\besbl\b/,
  cpe: /\bcpe\b/,
  'candida-auris': /\bauris\b/,
  norovirus: /\bnoro/,
  rotavirus: /rotavirus/,
  influenza: /\binfluenza [ab]\b/,
  rsv: /\brsv\b/,
};

const patterns: { [Name in ListName]?: Partial<Record<Code<Name>, RegExp>> } = {
  sites: diseases,
  infectionTypes: diseases,
  precautionTypes: {
    'enhanced-barrier': /enhanced barrier/,
    'airborne-droplet-contact': /^(?=.*airborne)(?=.*droplet).*contact/,
    'airborne-droplet': /^(?=.*airborne).*droplet/,
    'airborne-contact': /^(?=.*airborne).*contact/,
    airborne: /airborne/,
    'droplet-contact-n95': /^(?=.*n95).*contact/,
    'droplet-n95': /n95/,
    'droplet-contact': /^(?=.*droplet).*contact/,
    droplet: /droplet/,
    'contact-soap': /^(?=.*soap).*contact/,
    contact: /contact/,
  },
  organisms: {
    mrsa: /\bmrsa\b/,
    vre: /\bvre\b/,
    cpe: /\bcpe\b/,
    esbl: /\besbl\b(?! neg)/,
    'candida-auris': /\bauris\b/,
    tuberculosis: /(?<!non ?|pseudo|para)tubercul/,
    measles: /(?<!german )measles/,
    chickenpox: /chicken ?pox/,
    'varicella-zoster': /zoster|varicella|\bvzv\b/,
    'herpes-simplex': /herpes|\bhsv ?[12]?\b/,
    'sars-cov-2': /covid|sars cov/,
    'influenza-a': /\binfluenza( virus)? a\b(?! (and |or )?b\b)/,
    'influenza-b': /\binfluenza( virus)? b\b/,
    influenza: /(?<!h(aemophilus)? |para )\binfluenza\b/,
    rsv: /\brsv\b/,
    pertussis: /pertussis/,
    meningococcus: /meningococc|meningitidis/,
    'c-difficile': /difficile|\bc diff?\b/,
    scabies: /scabi/,
    lice: /\blice\b/,
    salmonella: /salmonell/,
    shigella: /shigell/,
    'e-coli-o157': /o157/,
    'shiga-toxin-e-coli': /shiga/,
    campylobacter: /campylobacter/,
    yersinia: /yersinia/,
    vibrio: /vibrio/,
    listeria: /listeria/,
    giardia: /giardia/,
    cryptosporidium: /cryptosporid/,
    entamoeba: /entamoeba/,
    norovirus: /\bnoro/,
    rotavirus: /rotavirus/,
    sapovirus: /sapovirus/,
    astrovirus: /astrovirus/,
    adenovirus: /adenovirus/,
    'candida-albicans': /albicans/,
    candida: /candida/,
    dermatophyte: /(?<!sapro)phyt|microsporum|tinea/,
    fungus: /fung/,
  },
  labProcedures: {
    gdh: /^(?!.*(toxin|pcr)).*(\bgdh\b|glutamate dehydrogenase)/,
    // A positive could be either.
    unknown: /^(?!.*pcr)(?=.*toxin).*(\bgdh\b|glutamate dehydrogenase)/,
    'toxigenic-culture': /^(?=.*(?<!non ?)toxigenic).*cultur/,
    'point-of-care': /\bpoc\b|point of care/,
    pcr: /\b(pcr|naat?)\b/,
    toxin: /toxin/,
    antigen: /antigen/,
    serology: /serolog/,
    culture: /cultur/,
  },
  labSources: {
    'urine-midstream': /^(?=.*urin).*(mid ?stream|void)/,
    'urine-catheter': /^(?=.*urin).*cath/,
    urine: /urin/,
    stool: /stool|\bfa?ec(es|al)\b/,
    blood: /blood/,
    sputum: /sputum/,
    wound: /wound|ulcer/,
    skin: /\bskin\b|lesion|vesic(le|ular)|blister|\bnails?\b/,
  },
  labResults: {
    'preliminary-positive': /^preliminary positive/,
    'preliminary-negative': /^preliminary negative/,
    'preliminary-indeterminate': /^preliminary indeterminate/,
    positive: /^positive/,
    negative: /^negative/,
    indeterminate: /^indeterminate/,
  },
  routes: {
    eye: /ophthalmic|\beye\b/,
    ear: /\botic\b|\bear drops?\b/,
    vaginal: /vaginal/,
    topical: /topical|cream|ointment/,
    inhaled: /inhal/,
    intramuscular: /intramuscular|\bim\b/,
    intravenous: /intravenous|\biv\b/,
    oral: /\boral|\bpo\b|by mouth/,
  },
  immunizationTypes: {
    'covid-19': /covid|sars|comirnaty|spikevax|nuvaxovid/,
    influenza:
      /(?<!\bh(aemophilus)? )\binfluenza\b(?! type b)|\bflu(vax|zone|ad|arix|laval|celvax|blok|mist|viral)?\b|afluria/,
    pneumococcal: /pneumo|\bpcv|\bppsv|prevnar/,
    rsv: /\brsv\b|syncytial|arexvy|abrysvo/,
    shingles: /shingles|zoster|shingrix/,
    mmr: /measles|\bmmr/,
    varicella: /varicella|chickenpox/,
    tetanus: /tetanus(?! immune)|\btd(ap)?\b|\bdtap/,
    'hepatitis-b': /hep(atitis)? ?b\b/,
  },
  ppeForms: { 'taking-off': /\boff\b|doff|remov/ },
  ppeSteps: { gloves: /glove/, gown: /gown/, mask: /mask|n95|respirator/, 'eye-protection': /eye|goggle|shield/ },
};

const drugClasses: Partial<Record<Code<'medications'>, RegExp>> = {
  antiviral: /^anti ?viral/,
  antifungal: /^anti ?fungal/,
  antiparasitic: /^anti ?parasitic/,
};

/** As in "non-toxigenic C. difficile" and "MSSA (not MRSA)". */
const DENIAL = /\b(non\w*|not|no|without|except|excluding|other than|neg|negative|rule out)\b/;
const DENIABLE: ListName[] = ['sites', 'infectionTypes', 'precautionTypes', 'organisms'];

function firstToFit(table: Partial<Record<string, RegExp>> = {}, words: string): string | undefined {
  return Object.keys(table).find((code) => table[code]?.test(words));
}

export function codeInWords<Name extends ListName>(list: Name, text: string): Code<Name> | null {
  const words = wordsOf(text);
  const [spelled] = Object.entries(codeWords(list)).find(([, label]) => wordsOf(label) === words) ?? [];
  // Which part of a name is denied, only a person can tell.
  if (!spelled && DENIABLE.includes(list) && DENIAL.test(words)) return null;
  // A vaccine of no known make has the code of its disease.
  return (spelled ??
    firstToFit(patterns[list === 'vaccines' ? 'immunizationTypes' : list], words) ??
    null) as Code<Name> | null;
}

/** What a home's entry counts as when nobody has said. It is read once, so a later name changes nothing. */
export function codeInEntry(
  list: ListName,
  { displayText, classification }: { displayText: string; classification?: string | undefined },
): string | null {
  return codeInWords(list, displayText) ?? firstToFit(drugClasses, wordsOf(classification ?? '')) ?? null;
}
