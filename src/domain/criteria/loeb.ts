import { all, any, atLeast, not, type RuleSet } from './rule-set';

const fever = { C: 37.9, F: 100 };
const productiveCough = all('cough', 'sputum');

/** The minimum criteria for starting an antibiotic in long-term care (Loeb and others, 2001). They need no culture. */
export const loeb: RuleSet = {
  version: 'Loeb 2001, edition 2',
  limits: {
    fever: { oral: fever, rectal: fever, other: fever },
    rise: { atLeast: { C: 1.5, F: 2.4 } },
    highFever: { C: 38.9, F: 102 },
    respiratoryRate: { above: 25 },
    pulse: 100,
  },
  notes: {},
  definitions: [
    {
      id: 'uti-without-catheter',
      name: 'UTI without a catheter',
      sites: ['uti', 'auti'],
      rule: all(
        not('catheter'),
        any(
          'dysuria',
          all('fever', any('urgency', 'frequency', 'suprapubicPain', 'hematuria', 'flankPain', 'incontinence')),
        ),
      ),
    },
    {
      id: 'uti-with-catheter',
      name: 'UTI with a catheter',
      sites: ['uti', 'auti'],
      rule: all('catheter', any('fever', 'flankPain', 'rigors', 'delirium')),
    },
    {
      id: 'lower-respiratory',
      name: 'Lower respiratory tract infection',
      sites: ['respiratory'],
      rule: any(
        all('highFever', any('fastBreathing', productiveCough)),
        // Not capped at the high fever, so that a higher reading never turns Met into Not Met.
        all('fever', 'cough', any('fastPulse', 'fastBreathing', 'rigors', 'delirium')),
        all(not('fever'), 'copd', 'over65', 'cough', 'purulentSputum'),
        all(not('fever'), not('copd'), 'cough', 'purulentSputum', any('fastBreathing', 'delirium')),
        all('xrayPneumonia', any('fever', 'fastBreathing', productiveCough)),
      ),
    },
    {
      id: 'skin',
      name: 'Skin or soft tissue infection',
      sites: ['skin'],
      rule: any('pus', atLeast(2, 'fever', 'redness', 'tenderness', 'heat', 'swelling')),
    },
    {
      id: 'fever-without-focus',
      name: 'Fever with no focus',
      sites: ['bsi', 'other'],
      rule: all('fever', any('delirium', 'rigors')),
    },
  ],
};
