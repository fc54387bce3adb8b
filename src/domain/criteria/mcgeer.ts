import { all, any, atLeast, not, type Rule, type RuleSet } from './rule-set';

const constitutional: Rule = {
  atLeast: 1,
  of: ['fever', 'leukocytosis', 'mentalChange', 'functionalDecline'],
  words: 'a general sign (fever, a high white count, or acute mental or functional change)',
};
const chest: Rule[] = ['cough', 'sputum', 'lowOxygen', 'lungExam', 'pleuriticPain', 'fastBreathing'];
const bladder: Rule[] = ['suprapubicPain', 'hematuria', 'incontinence', 'urgency', 'frequency'];
const urosepsis = all('bloodMatchesUrine', not('otherSource'));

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
    gi: 'Diarrhea means 3 or more liquid stools above their normal in 24 hours, and vomiting 2 or more episodes.',
    uti: 'Cloudy or strong-smelling urine never counts.',
    respiratory: 'Rule out allergy, heart failure and interstitial lung disease.',
    eent: 'Rule out allergy and injury.',
  },
  definitions: [
    {
      id: 'cold',
      name: 'Common cold or pharyngitis',
      sites: ['respiratory'],
      types: ['common-cold'],
      rule: atLeast(2, 'runnyNose', 'congestion', any('soreThroat', 'hardToSwallow'), 'dryCough', 'neckGlands'),
    },
    {
      id: 'influenza-like-illness',
      name: 'Influenza-like illness',
      sites: ['respiratory'],
      types: ['influenza-like'],
      overrules: true,
      rule: all('fever', atLeast(3, 'chills', 'headache', 'bodyAches', 'malaise', 'soreThroat', 'dryCough')),
    },
    {
      id: 'pneumonia',
      name: 'Pneumonia',
      sites: ['respiratory'],
      types: ['pneumonia'],
      rule: all('xrayPneumonia', any(...chest), constitutional),
    },
    {
      id: 'lower-respiratory-tract',
      name: 'Lower respiratory tract infection',
      sites: ['respiratory'],
      types: ['lower-respiratory'],
      rule: all(not('xrayPneumonia'), atLeast(2, ...chest), constitutional),
    },
    {
      id: 'uti-without-catheter',
      name: 'UTI without a catheter',
      sites: ['uti'],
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
      sites: ['uti'],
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
      sites: ['skin'],
      types: ['cellulitis'],
      rule: any('pus', atLeast(4, 'heat', 'redness', 'swelling', 'tenderness', 'serousDrainage', constitutional)),
    },
    {
      id: 'scabies',
      name: 'Scabies',
      sites: ['skin'],
      types: ['scabies'],
      onlyItsTypes: true,
      rule: all(any('itchingRash', 'maculopapularRash'), any('diagnosed', 'scabiesFound', 'scabiesContact')),
    },
    {
      id: 'fungal-skin',
      name: 'Fungal skin infection',
      sites: ['skin'],
      types: ['fungal'],
      onlyItsTypes: true,
      rule: all('fungalRash', any('diagnosed', 'fungusFound')),
    },
    {
      id: 'herpes',
      name: 'Herpes simplex or zoster',
      sites: ['skin'],
      types: ['herpes-simplex', 'herpes-zoster'],
      onlyItsTypes: true,
      rule: all('blisteringRash', any('diagnosed', 'herpesFound')),
    },
    {
      id: 'conjunctivitis',
      name: 'Conjunctivitis',
      sites: ['eent'],
      types: ['conjunctivitis'],
      onlyItsTypes: true,
      rule: any('eyePus', 'eyeRedness', 'eyePain'),
    },
    {
      id: 'oral-candidiasis',
      name: 'Oral candidiasis',
      sites: ['eent'],
      types: ['oral-candidiasis'],
      onlyItsTypes: true,
      rule: all('oralPatches', 'diagnosed'),
    },
    {
      id: 'gastroenteritis',
      name: 'Gastroenteritis',
      sites: ['gi'],
      types: ['gastroenteritis'],
      rule: any(
        'diarrhea',
        'vomiting',
        all('stoolPathogen', any('nausea', 'vomitedOnce', 'abdominalPain', 'looseStool')),
      ),
    },
    {
      id: 'norovirus',
      name: 'Norovirus gastroenteritis',
      sites: ['gi'],
      types: ['norovirus'],
      rule: all(any('diarrhea', 'vomiting'), 'norovirus'),
    },
    {
      id: 'c-difficile',
      name: 'C. difficile infection',
      sites: ['gi'],
      types: ['c-difficile'],
      rule: all(any('diarrhea', 'megacolon'), any('cDifficile', 'colitis')),
    },
  ],
};
