export const immunizationTypes = {
  listed: {
    'covid-19': 'COVID-19',
    'hepatitis-b': 'Hepatitis B',
    influenza: 'Influenza',
    mmr: 'Measles, mumps and rubella',
    pneumococcal: 'Pneumococcal',
    rsv: 'RSV',
    shingles: 'Shingles',
    tetanus: 'Tetanus, diphtheria and pertussis',
    varicella: 'Varicella',
  },
  unlisted: {},
};

interface Vaccine {
  label: string;
  /** The immunization type that it is given for. */
  disease?: keyof typeof immunizationTypes.listed;
  /** Its codes in the CDC's CVX table. */
  cvx?: number[];
}

const listed = {
  'covid-19-mrna': { label: 'COVID-19 mRNA', disease: 'covid-19' },
  'covid-19-subunit': { label: 'COVID-19 protein subunit', disease: 'covid-19' },
  'hepatitis-b-recombinant': { label: 'Hepatitis B recombinant', disease: 'hepatitis-b' },
  'influenza-adjuvanted': { label: 'Influenza adjuvanted', disease: 'influenza' },
  'influenza-high-dose': { label: 'Influenza high-dose', disease: 'influenza' },
  'influenza-standard-dose': { label: 'Influenza standard-dose', disease: 'influenza' },
  mmr: { label: 'MMR', disease: 'mmr' },
  pcv20: { label: 'PCV20', disease: 'pneumococcal' },
  pcv21: { label: 'PCV21', disease: 'pneumococcal' },
  ppsv23: { label: 'PPSV23', disease: 'pneumococcal' },
  rsv: { label: 'RSV', disease: 'rsv' },
  td: { label: 'Td', disease: 'tetanus' },
  tdap: { label: 'Tdap', disease: 'tetanus' },
  varicella: { label: 'Varicella', disease: 'varicella' },
  'zoster-recombinant': { label: 'Zoster recombinant', disease: 'shingles' },
  unknown: { label: 'Unknown' },
  other: { label: 'Other' },
  'not-applicable': { label: 'Not Applicable' },
} satisfies Record<string, Vaccine>;

const unlisted = {
  'covid-19': { label: 'COVID-19, another vaccine', disease: 'covid-19' },
  'hepatitis-b': { label: 'Hepatitis B, another vaccine', disease: 'hepatitis-b' },
  influenza: { label: 'Influenza, another vaccine', disease: 'influenza' },
  pneumococcal: { label: 'Pneumococcal, another vaccine', disease: 'pneumococcal' },
  shingles: { label: 'Shingles, another vaccine', disease: 'shingles' },
  tetanus: { label: 'Tetanus, another vaccine', disease: 'tetanus' },
} satisfies Record<string, Vaccine>;

export const vaccines = { listed, unlisted };

export const vaccineFacts: Record<keyof typeof listed | keyof typeof unlisted, Vaccine> = { ...listed, ...unlisted };
