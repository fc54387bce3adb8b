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
};

interface Vaccine {
  label: string;
  /** The immunization type that it is given for. */
  disease?: keyof typeof immunizationTypes.listed;
  /** Its codes in the CDC's CVX table, with spaces between. */
  cvx?: string;
}

const listed = {
  'covid-19-mrna': {
    label: 'COVID-19 mRNA',
    disease: 'covid-19',
    cvx: '207 208 217 218 219 221 227 228 229 230 300 301 302 308 309 310 311 312 334 519 520',
  },
  'covid-19-subunit': { label: 'COVID-19 protein subunit', disease: 'covid-19', cvx: '211 225 226 313' },
  'hepatitis-b-recombinant': { label: 'Hepatitis B recombinant', disease: 'hepatitis-b', cvx: '8 42 43 44 189 220' },
  'influenza-adjuvanted': { label: 'Influenza adjuvanted', disease: 'influenza', cvx: '168 205' },
  'influenza-high-dose': { label: 'Influenza high-dose', disease: 'influenza', cvx: '135 197 231' },
  'influenza-standard-dose': {
    label: 'Influenza standard-dose',
    disease: 'influenza',
    cvx: '15 140 141 150 153 158 161 171 186 200 201 202 320 331',
  },
  mmr: { label: 'MMR', disease: 'mmr', cvx: '3 94' },
  pcv20: { label: 'PCV20', disease: 'pneumococcal', cvx: '216' },
  pcv21: { label: 'PCV21', disease: 'pneumococcal', cvx: '327' },
  ppsv23: { label: 'PPSV23', disease: 'pneumococcal', cvx: '33' },
  rsv: { label: 'RSV', disease: 'rsv', cvx: '303 304 305 314 326' },
  td: { label: 'Td', disease: 'tetanus', cvx: '9 113 138 139 196' },
  tdap: { label: 'Tdap', disease: 'tetanus', cvx: '115' },
  varicella: { label: 'Varicella', disease: 'varicella', cvx: '21' },
  'zoster-recombinant': { label: 'Zoster recombinant', disease: 'shingles', cvx: '187' },
  unknown: { label: 'Unknown' },
  other: { label: 'Other' },
  'not-applicable': { label: 'Not Applicable' },
} satisfies Record<string, Vaccine>;

const unlisted = {
  'covid-19': { label: 'COVID-19, another vaccine', disease: 'covid-19', cvx: '210 212 213' },
  'hepatitis-b': { label: 'Hepatitis B, another vaccine', disease: 'hepatitis-b', cvx: '45 104' },
  influenza: {
    label: 'Influenza, another vaccine',
    disease: 'influenza',
    cvx: '16 88 111 144 149 151 155 166 185 194 333',
  },
  pneumococcal: { label: 'Pneumococcal, another vaccine', disease: 'pneumococcal', cvx: '100 109 133 152 215' },
  shingles: { label: 'Shingles, another vaccine', disease: 'shingles', cvx: '121 188' },
  tetanus: { label: 'Tetanus, another vaccine', disease: 'tetanus', cvx: '20 106 107' },
} satisfies Record<string, Vaccine>;

export const vaccines = { listed, unlisted };

export const vaccineFacts: Record<keyof typeof listed | keyof typeof unlisted, Vaccine> = { ...listed, ...unlisted };
