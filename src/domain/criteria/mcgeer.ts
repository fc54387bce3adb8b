import { all, any, atLeast, not, type Rule, type RuleSet } from './rule-set';

const constitutional: Rule = {
  atLeast: 1,
  of: ['fever', 'leukocytosis', 'mentalChange', 'functionalDecline'],
  words: 'a general sign (fever, a high white count, or acute mental or functional change)',
};
const chest: Rule[] = ['cough', 'sputum', 'lowOxygen', 'lungExam', 'pleuriticPain', 'fastBreathing'];
const bladder: Rule[] = ['suprapubicPain', 'hematuria', 'incontinence', 'urgency', 'frequency'];
const urosepsis = all('bloodMatchesUrine', not('otherSource'));
const confirmedRash = any('diagnosed', 'labConfirmed');

/** The revised McGeer surveillance definitions for long-term care (Stone and others, 2012). */
export const mcGeer: RuleSet = {
  version: 'McGeer 2012, edition 2',
  limits: {
    fever: { oral: { C: 37.8, F: 100 } },
    repeatedFever: { oral: { C: 37.2, F: 99 }, rectal: { C: 37.5, F: 99.5 } },
    rise: { above: { C: 1.1, F: 2 } },
    respiratoryRate: { atLeast: 25 },
    whiteCount: 14,
    // The limit of 1,500 bands per mm³ adds nothing: within the white count's limit, that many are over 10%.
    bandPercent: 6,
    decline: 3,
    oxygen: { below: 94, fall: 3 },
    urine: { voided: 100_000, inAndOut: 100, catheter: 100_000, species: 2 },
  },
  notes: {
    GI: 'Diarrhea means 3 or more liquid stools above their normal in 24 hours, and vomiting 2 or more episodes.',
    UTI: 'Cloudy or strong-smelling urine never counts.',
    Respiratory: 'Rule out allergy, heart failure and interstitial lung disease.',
    EENT: 'Rule out allergy and injury.',
  },
  definitions: [
    {
      id: 'cold',
      name: 'Common cold or pharyngitis',
      sites: ['Respiratory'],
      types: ['Common cold'],
      rule: atLeast(2, 'runnyNose', 'congestion', any('soreThroat', 'hardToSwallow'), 'dryCough', 'neckGlands'),
    },
    {
      id: 'influenza-like-illness',
      name: 'Influenza-like illness',
      sites: ['Respiratory'],
      types: ['Influenza-like illness'],
      overrules: true,
      rule: all('fever', atLeast(3, 'chills', 'headache', 'bodyAches', 'malaise', 'soreThroat', 'dryCough')),
    },
    {
      id: 'pneumonia',
      name: 'Pneumonia',
      sites: ['Respiratory'],
      types: ['Pneumonia'],
      rule: all('xrayPneumonia', any(...chest), constitutional),
    },
    {
      id: 'lower-respiratory-tract',
      name: 'Lower respiratory tract infection',
      sites: ['Respiratory'],
      types: ['Lower respiratory tract'],
      rule: all(not('xrayPneumonia'), atLeast(2, ...chest), constitutional),
    },
    {
      id: 'uti-without-catheter',
      name: 'UTI without a catheter',
      sites: ['UTI'],
      rule: all(
        not('catheter'),
        any(
          'dysuria',
          'genitalPain',
          all(any('fever', 'leukocytosis'), any('flankPain', ...bladder)),
          all(not('fever'), not('leukocytosis'), atLeast(2, ...bladder)),
          urosepsis,
        ),
        'urineCulture',
      ),
    },
    {
      id: 'uti-with-catheter',
      name: 'UTI with a catheter',
      sites: ['UTI'],
      rule: all(
        'catheter',
        any(
          all(any('fever', 'rigors', 'hypotension'), not('otherSource')),
          all(any('mentalChange', 'functionalDecline'), 'leukocytosis', not('otherSource')),
          'suprapubicPain',
          'flankPain',
          'catheterPus',
          'genitalPain',
          urosepsis,
        ),
        'catheterCulture',
      ),
    },
    {
      id: 'cellulitis',
      name: 'Cellulitis, soft tissue or wound infection',
      sites: ['Skin'],
      types: ['Cellulitis or wound'],
      rule: any('pus', atLeast(4, 'heat', 'redness', 'swelling', 'tenderness', 'serousDrainage', constitutional)),
    },
    {
      id: 'scabies',
      name: 'Scabies',
      sites: ['Skin'],
      types: ['Scabies'],
      onlyItsTypes: true,
      rule: all(any('itchingRash', 'maculopapularRash'), any('diagnosed', 'labConfirmed', 'scabiesContact')),
    },
    {
      id: 'fungal-skin',
      name: 'Fungal skin infection',
      sites: ['Skin'],
      types: ['Fungal'],
      onlyItsTypes: true,
      rule: all('fungalRash', confirmedRash),
    },
    {
      id: 'herpes',
      name: 'Herpes simplex or zoster',
      sites: ['Skin'],
      types: ['Herpes simplex', 'Herpes zoster'],
      onlyItsTypes: true,
      rule: all('blisteringRash', confirmedRash),
    },
    {
      id: 'conjunctivitis',
      name: 'Conjunctivitis',
      sites: ['EENT'],
      types: ['Conjunctivitis'],
      onlyItsTypes: true,
      rule: any('eyePus', 'eyeRedness', 'eyePain'),
    },
    {
      id: 'oral-candidiasis',
      name: 'Oral candidiasis',
      sites: ['EENT'],
      types: ['Oral candidiasis'],
      onlyItsTypes: true,
      rule: all('oralPatches', 'diagnosed'),
    },
    {
      id: 'gastroenteritis',
      name: 'Gastroenteritis',
      sites: ['GI'],
      types: ['Gastroenteritis'],
      rule: any(
        'diarrhea',
        'vomiting',
        all('stoolPathogen', any('nausea', 'vomitedOnce', 'abdominalPain', 'looseStool')),
      ),
    },
    {
      id: 'norovirus',
      name: 'Norovirus gastroenteritis',
      sites: ['GI'],
      types: ['Norovirus'],
      rule: all(any('diarrhea', 'vomiting'), 'norovirus'),
    },
    {
      id: 'c-difficile',
      name: 'C. difficile infection',
      sites: ['GI'],
      types: ['C. difficile'],
      rule: all(any('diarrhea', 'megacolon'), any('cDifficile', 'colitis')),
    },
  ],
};
