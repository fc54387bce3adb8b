/** The infection sites and symptoms that a new organisation starts with. Ids follow the order here. */

type SymptomSeed = [displayText: string, colorCode: 0 | 1 | 2 | 3, criteria: boolean];

interface SiteSeed {
  displayText: string;
  subTypes: string[];
  requireSymptoms?: true;
  symptoms?: SymptomSeed[];
}

const fever: SymptomSeed = ['Fever', 3, true];
const confusion: SymptomSeed = ['Acute change in mental status', 3, true];
const decline: SymptomSeed = ['Acute functional decline', 2, true];

export const defaultSites: SiteSeed[] = [
  {
    displayText: 'GI',
    subTypes: ['Gastroenteritis', 'Norovirus', 'C. difficile'],
    requireSymptoms: true,
    symptoms: [
      ['Diarrhea', 2, true],
      ['Vomiting', 2, true],
      ['Nausea', 1, true],
      ['Abdominal pain', 1, true],
      ['Blood in stool', 3, false],
      ['Loss of appetite', 0, false],
      ['Fever', 3, false],
    ],
  },
  {
    displayText: 'Respiratory',
    subTypes: ['Common cold', 'Influenza-like illness', 'COVID-19', 'Pneumonia', 'Lower respiratory tract'],
    requireSymptoms: true,
    symptoms: [
      fever,
      ['New or increased cough', 2, true],
      ['New or increased sputum', 2, true],
      ['Runny nose or sneezing', 0, true],
      ['Congestion', 0, true],
      ['Sore throat or hoarseness', 1, true],
      ['Swollen or tender neck glands', 1, true],
      ['Chills', 1, true],
      ['Headache or eye pain', 1, true],
      ['Body aches', 1, true],
      ['Malaise or loss of appetite', 1, true],
      ['Pleuritic chest pain', 3, true],
      ['Shortness of breath', 3, false],
      confusion,
      decline,
    ],
  },
  {
    displayText: 'UTI',
    subTypes: ['Without catheter', 'With catheter'],
    requireSymptoms: true,
    symptoms: [
      ['Painful urination', 2, true],
      fever,
      ['Rigors', 3, true],
      ['Suprapubic pain', 2, true],
      ['Flank pain', 2, true],
      ['Visible blood in urine', 2, true],
      ['New or increased urgency', 1, true],
      ['New or increased frequency', 1, true],
      ['New or increased incontinence', 1, true],
      ['Pus around catheter', 2, true],
      confusion,
      ['Cloudy or strong-smelling urine', 0, false],
    ],
  },
  {
    displayText: 'Skin',
    subTypes: ['Cellulitis or wound', 'Scabies', 'Fungal', 'Herpes simplex', 'Herpes zoster'],
    requireSymptoms: true,
    symptoms: [
      ['Pus at the site', 3, true],
      ['Heat', 1, true],
      ['Redness', 1, true],
      ['Swelling', 1, true],
      ['Tenderness or pain', 1, true],
      ['Serous drainage', 2, true],
      ['Itching rash', 2, true],
      ['Blistering rash', 2, true],
      fever,
    ],
  },
  { displayText: 'BSI', subTypes: [] },
  { displayText: 'ARO', subTypes: ['MRSA', 'VRE', 'ESBL', 'CPE', 'Candida auris'] },
  { displayText: 'AUTI', subTypes: [] },
  { displayText: 'EENT', subTypes: ['Conjunctivitis', 'Ear', 'Oral candidiasis', 'Sinusitis'] },
  { displayText: 'SSI', subTypes: [] },
  { displayText: 'Screening', subTypes: [] },
  { displayText: 'Other', subTypes: [] },
];
