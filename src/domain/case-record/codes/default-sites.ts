import type { Finding } from '../../lists/findings';
import type { sites } from './tables';

/** The infection sites and symptoms that a new organisation starts with. Ids follow the order here. */

type SymptomSeed = [displayText: string, colorCode: 0 | 1 | 2 | 3, finding?: Finding];

interface SiteSeed {
  code: keyof typeof sites.listed;
  requireSymptoms?: true;
  symptoms?: SymptomSeed[];
}

const fever: SymptomSeed = ['Fever', 3, 'fever'];
const confusion: SymptomSeed = ['Acute change in mental status', 3, 'mentalChange'];
const decline: SymptomSeed = ['Acute functional decline', 2, 'functionalDecline'];

export const defaultSites: SiteSeed[] = [
  {
    code: 'gi',
    requireSymptoms: true,
    symptoms: [
      ['Diarrhea', 2, 'diarrhea'],
      ['Vomiting', 2, 'vomiting'],
      ['Nausea', 1, 'nausea'],
      ['Abdominal pain', 1, 'abdominalPain'],
      ['One or two loose stools', 1, 'looseStool'],
      ['Vomited once', 1, 'vomitedOnce'],
      ['Blood in stool', 3],
      ['Loss of appetite', 0],
      ['Fever', 3],
    ],
  },
  {
    code: 'respiratory',
    requireSymptoms: true,
    symptoms: [
      fever,
      ['New or increased cough', 2, 'cough'],
      ['Dry cough', 2, 'dryCough'],
      ['New or increased sputum', 2, 'sputum'],
      ['Purulent sputum', 2, 'purulentSputum'],
      ['Runny nose or sneezing', 0, 'runnyNose'],
      ['Congestion', 0, 'congestion'],
      ['Sore throat or hoarseness', 1, 'soreThroat'],
      ['Swollen or tender neck glands', 1, 'neckGlands'],
      ['Chills', 1, 'chills'],
      ['Headache or eye pain', 1, 'headache'],
      ['Body aches', 1, 'bodyAches'],
      ['Malaise or loss of appetite', 1, 'malaise'],
      ['Pleuritic chest pain', 3, 'pleuriticPain'],
      ['Rigors', 3, 'rigors'],
      ['Shortness of breath', 3],
      confusion,
      decline,
    ],
  },
  {
    code: 'uti',
    requireSymptoms: true,
    symptoms: [
      ['Painful urination', 2, 'dysuria'],
      fever,
      ['Rigors', 3, 'rigors'],
      ['Suprapubic pain', 2, 'suprapubicPain'],
      ['Flank pain', 2, 'flankPain'],
      ['Visible blood in urine', 2, 'hematuria'],
      ['New or increased urgency', 1, 'urgency'],
      ['New or increased frequency', 1, 'frequency'],
      ['New or increased incontinence', 1, 'incontinence'],
      ['Pus around catheter', 2, 'catheterPus'],
      ['Pain in testes or prostate', 2, 'genitalPain'],
      confusion,
      decline,
      ['Cloudy or strong-smelling urine', 0],
    ],
  },
  {
    code: 'skin',
    requireSymptoms: true,
    symptoms: [
      ['Pus at the site', 3, 'pus'],
      ['Heat', 1, 'heat'],
      ['Redness', 1, 'redness'],
      ['Swelling', 1, 'swelling'],
      ['Tenderness or pain', 1, 'tenderness'],
      ['Serous drainage', 2, 'serousDrainage'],
      ['Itching rash', 2, 'itchingRash'],
      ['Blistering rash', 2, 'blisteringRash'],
      ['Fungal rash', 1, 'fungalRash'],
      fever,
      confusion,
      decline,
    ],
  },
  { code: 'bsi' },
  { code: 'aro' },
  { code: 'auti' },
  { code: 'eent' },
  { code: 'ssi' },
  { code: 'screening' },
  { code: 'other' },
];
