import { wordsOf } from '../../core/labels';

/** By the English word: patterns for a whole cell, over its lower-case words with no accents or apostrophes. */
type Glossary = Record<string, string>;

const trueOrFalse = { Yes: 'vrai', No: 'faux' };
const organisms = { 'Influenza A': 'grippe a', 'Influenza B': 'grippe b', RSV: 'vrs', MRSA: 'sarm', VRE: 'erv' };
const otherWorkers = {
  Physician: 'medecins?',
  Housekeeping: 'entretien menager|hygiene et salubrite',
  Dietary: 'services? alimentaires?|cuisine',
  Recreation: 'loisirs?',
  'Personal Support Worker':
    'pab|pssp|preposee?s? aux (beneficiaires|soins|services de soutien (a la personne|personnel))',
};

const glossaries: Record<string, Glossary> = {
  clientType: { Resident: 'residente|usager|usagere', Staff: 'employe|personnel|travailleur|travailleuse' },
  'person.status': {
    Active: 'actif|actuel(le)?|presente?|admise?|temps (plein|partiel)|occasionnel(le)?',
    Inactive: 'inactif|sortie?|partie?|retraitee?',
    Deceased: 'decedee',
    Transferred: 'transferee',
  },
  'immunization.status': { Declined: 'non (administre|donne|recu|vaccine)e?' },
  declined: { ...trueOrFalse, Yes: 'vrai|refus|refusee?' },
  ill: trueOrFalse,
  providerType: trueOrFalse,
  prophylactic: trueOrFalse,
  deleted: trueOrFalse,
  staffCategory: { Employee: 'employe', Student: 'etudiante?|stagiaire', Volunteer: 'benevole', Agency: 'agence' },
  employeeType: {
    ...otherWorkers,
    'Registered Nurse': 'infirmiere?( autorisee?)?',
    'Nurse Practitioner': 'infirmiere? praticien(ne)?',
  },
  workerType: { ...otherWorkers, Nurse: 'infirmiere?s?( auxiliaires?)?|soins infirmiers', Visitor: 'visiteu(r|se)s?' },
  moment: {
    'Before initial contact': 'avant (le |un )?(premier )?contact( initial)?( avec (le resident|le patient|lusager))?',
    'Before aseptic procedure': 'avant (un |une )?(intervention|procedure|geste|technique) aseptique',
    'After body fluid exposure risk':
      'apres (un |le )?risque (dexposition|de contact) (a|aux|avec)( des| un)? liquides? (biologique|organique|corporel)s?',
    'After resident or environment contact':
      'apres (le |un )?contact( avec (le resident|le patient|lusager)( ou son environnement)?)?',
  },
  'observation.outcome': {
    ...trueOrFalse,
    Rub: 'friction( hydro ?alcoolique)?|sha|dmba|desinfectant',
    Wash: 'lavage( des mains)?|(eau et )?savon',
    Missed: 'manquee?|omise?|omission|aucune?|non (conforme|faite?|realisee?)',
    Compliant: 'conforme|faite?|realisee?',
  },
  infectionSite: {
    GI: 'enterique|digesti(f|ve)',
    Respiratory: '(infection )?respiratoire|(infection des )?voies respiratoires',
    UTI: '(infection )?urinaire|(infection des )?voies urinaires',
    Skin: 'peau( et tissus mous)?|(infection )?cutanee?|plaie',
    BSI: 'bacteriemie|sang',
    EENT: 'orl|yeux|oeil|oreilles?',
    SSI: 'site (operatoire|chirurgical)',
    Screening: 'depistage',
    Other: 'autre',
  },
  confirmed: { ...trueOrFalse, Confirmed: 'confirmee?', Suspected: 'soupconnee?|non confirmee?' },
  origin: { HAI: 'nosocomiale?', 'Community Acquired': 'communautaire|communaute', Other: 'autre' },
  'case.outcome': {
    Resolved: 'resolue?|guerie?|guerison|retablie?',
    'Not Resolved': 'non resolue?|en cours|actif',
    Deceased: 'decedee?|deces',
    Discharged: 'conge|sortie?',
    Hospitalized: 'hospitalisee?|hospitalisation',
    Chronic: 'chronique',
  },
  'case.organism': organisms,
  'outbreak.organism': { ...organisms, None: 'aucun|en attente|non identifie' },
  scope: { Facility: 'etablissement|installation|foyer', Unit: 'unite' },
  facStatus: { Open: 'ouverte?', 'Home Closed': '(etablissement|foyer) ferme', 'Unit Closed': 'unite fermee' },
  source: {
    Blood: 'sang',
    Stool: 'selles?',
    Sputum: 'expectorations?|crachats?',
    Wound: 'plaie',
    Skin: 'peau',
    'Throat swab': 'gorge',
    'Nasal swab': 'nez|narines?|ecouvillon nasal',
    'Nasopharyngeal swab': '(ecouvillon )?nasopharyngee?',
    'Urine, midstream': 'urines? mi jet',
    'Urine, catheter': 'urines? (par )?sonde',
  },
  procedure: {
    'Culture and sensitivity': 'culture et antibiogramme',
    PCR: 'taan',
    'Rapid antigen test': 'test (antigenique( rapide)?|rapide)',
    Urinalysis: 'analyse durine',
  },
  reason: { Symptomatic: 'symptomatique' },
  route: {
    Oral: 'orale|voie orale|per os|(par la )?bouche',
    Intravenous: 'intraveineu(x|se)',
    Intramuscular: 'intramusculaire',
    Subcutaneous: 'sous cutanee?',
    Topical: 'topique',
    Eye: 'ophtalmique',
    Ear: 'otique|auriculaire',
    Rectal: 'rectale',
  },
  description: {
    Influenza: '(vaccin )?((contre la )?grippe( saisonniere)?|anti ?grippal)',
    'COVID-19': 'vaccin contre la covid( 19)?',
    Pneumococcal: '(vaccin )?((contre le )?pneumocoque|(anti ?)?pneumococcique)',
    RSV: '(vaccin )?(contre le )?(vrs|virus respiratoire syncytial)',
    Shingles: '(vaccin )?(contre le )?zona',
    Tetanus: '(vaccin )?(contre le )?tetanos|dcat',
    MMR: 'rro|ror',
    Varicella: '(vaccin )?(contre la )?varicelle',
    'Hepatitis B': '(vaccin contre l)?hepatite b',
  },
};

const compiled = new Map(
  Object.entries(glossaries).map(([field, glossary]) => [
    field,
    Object.entries(glossary).map(([english, pattern]) => ({ english, french: new RegExp(`^(?:${pattern})$`) })),
  ]),
);

/** A drug is named among a product's other words. Most differ from the English by a last letter or an accent. */
const DRUG_SPELLINGS: [RegExp, string][] = [
  [
    /(cillin|oxacin|m[yi]cin|fungin|nitrofuranto[iï]n|c[eé]fazolin|mupirocin|nystatin|ivermectin|perm[eé]thrin|amikacin|bacitracin|colistin|rifamp(?:ic)?in)e\b/gi,
    '$1',
  ],
  [/(trim[eé]thoprim|p[eé]n[eè]m|lin[eé]zolid|isoniazid)e\b/gi, '$1'],
  [/\bc[eé](?:f|ph)alexine\b/gi, 'cephalexin'],
  [/\b(?:acide )?clavulanique\b/gi, 'clavulanate'],
  [/\bacide fusidique\b/gi, 'fusidic acid'],
];

/** Gives the English for a French value of this field, and any other text as it is. */
export function translator(record: string, field: string): ((text: string) => string) | undefined {
  if (field === 'medication')
    return (text) => DRUG_SPELLINGS.reduce((name, [french, english]) => name.replace(french, english), text);
  const glossary = compiled.get(`${record}.${field}`) ?? compiled.get(field);
  return (
    glossary &&
    ((text) => {
      const words = wordsOf(text.replaceAll('œ', 'oe'));
      return glossary.find(({ french }) => french.test(words))?.english ?? text;
    })
  );
}
