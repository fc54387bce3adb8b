/** What a clerk knows about the list entries that histories use. Each goes by the name that it started with. */

export const symptomsOf = {
  GI: ['Diarrhea', 'Vomiting', 'Nausea'],
  Respiratory: ['Fever', 'New or increased cough', 'Rigors', 'Congestion'],
  UTI: ['Painful urination', 'Fever', 'New or increased urgency', 'New or increased frequency'],
  Skin: ['Pus at the site', 'Heat', 'Redness'],
  AUTI: [],
};

export const typesOf = {
  GI: ['Gastroenteritis', 'Norovirus'],
  Respiratory: ['Common cold', 'Pneumonia'],
  UTI: ['Without catheter'],
  Skin: ['Cellulitis or wound'],
  AUTI: [],
};

export const classOf = {
  Amoxicillin: 'Penicillins',
  Cloxacillin: 'Penicillins',
  Ciprofloxacin: 'Fluoroquinolones',
  Nitrofurantoin: 'Urinary agents',
  Oseltamivir: 'Antivirals',
};

export const ROUTES = ['Oral', 'Intravenous', 'Topical'];
export const PRECAUTIONS = ['Contact', 'Droplet', 'Enhanced Barrier'];
export const VACCINES = ['Influenza', 'COVID-19', 'Pneumococcal'];
export const PRODUCTS = ['Unknown', 'Other'];
export const ORGANISMS = ['Escherichia coli', 'Influenza A', 'SARS-CoV-2', 'Clostridioides difficile', 'Norovirus'];
export const SOURCES = ['Urine, midstream', 'Nasal swab'];

export const vaccineAgainst = { 'Influenza A': 'Influenza', 'SARS-CoV-2': 'COVID-19' };

/** The first five PPE steps are for putting on, and the next six for taking off. */
export const PPE_STEPS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11];
export const HAND_STEPS = [1, 8, 11];
export const formOf = (step) => (step <= 5 ? 'Putting on' : 'Taking off');

export const MOMENTS = ['Before initial contact', 'Before aseptic procedure', 'After body fluid exposure risk'];

export const isSystemic = ({ drug, route }) => classOf[drug] !== 'Antivirals' && route !== 'Topical';
