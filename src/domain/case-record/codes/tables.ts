/** A home may keep a site, or an infection type, for one disease. */
const diseases = {
  chickenpox: 'Chickenpox',
  influenza: 'Influenza',
  lice: 'Lice',
  measles: 'Measles',
  meningococcus: 'Meningococcal disease',
  pertussis: 'Pertussis',
  rotavirus: 'Rotavirus',
  rsv: 'RSV',
  tuberculosis: 'Tuberculosis',
};

export const sites = {
  listed: {
    gi: 'GI',
    respiratory: 'Respiratory',
    uti: 'UTI',
    skin: 'Skin',
    bsi: 'BSI',
    aro: 'ARO',
    auti: 'AUTI',
    eent: 'EENT',
    ssi: 'SSI',
    screening: 'Screening',
    other: 'Other',
  },
  unlisted: {
    ...diseases,
    'c-difficile': 'C. difficile',
    'candida-auris': 'Candida auris',
    'covid-19': 'COVID-19',
    cpe: 'CPE',
    esbl: 'ESBL',
    'herpes-zoster': 'Herpes zoster',
    mrsa: 'MRSA',
    norovirus: 'Norovirus',
    scabies: 'Scabies',
    vre: 'VRE',
  },
};

export const infectionTypes = {
  listed: {
    gastroenteritis: { label: 'Gastroenteritis', site: 'gi' },
    norovirus: { label: 'Norovirus', site: 'gi' },
    'c-difficile': { label: 'C. difficile', site: 'gi' },
    'common-cold': { label: 'Common cold', site: 'respiratory' },
    'influenza-like': { label: 'Influenza-like illness', site: 'respiratory' },
    'covid-19': { label: 'COVID-19', site: 'respiratory' },
    pneumonia: { label: 'Pneumonia', site: 'respiratory' },
    'lower-respiratory': { label: 'Lower respiratory tract', site: 'respiratory' },
    'without-catheter': { label: 'Without catheter', site: 'uti' },
    'with-catheter': { label: 'With catheter', site: 'uti' },
    cellulitis: { label: 'Cellulitis or wound', site: 'skin' },
    scabies: { label: 'Scabies', site: 'skin' },
    fungal: { label: 'Fungal', site: 'skin' },
    'herpes-simplex': { label: 'Herpes simplex', site: 'skin' },
    'herpes-zoster': { label: 'Herpes zoster', site: 'skin' },
    mrsa: { label: 'MRSA', site: 'aro' },
    vre: { label: 'VRE', site: 'aro' },
    esbl: { label: 'ESBL', site: 'aro' },
    cpe: { label: 'CPE', site: 'aro' },
    'candida-auris': { label: 'Candida auris', site: 'aro' },
    conjunctivitis: { label: 'Conjunctivitis', site: 'eent' },
    ear: { label: 'Ear', site: 'eent' },
    'oral-candidiasis': { label: 'Oral candidiasis', site: 'eent' },
    sinusitis: { label: 'Sinusitis', site: 'eent' },
  } satisfies Record<string, { label: string; site: keyof typeof sites.listed }>,
  unlisted: diseases,
};

export const caseOrigins = { listed: { community: 'Community Acquired', facility: 'HAI', other: 'Other' } };

export const precautionTypes = {
  listed: {
    contact: 'Contact',
    droplet: 'Droplet',
    'droplet-contact': 'Droplet and Contact',
    airborne: 'Airborne',
    'enhanced-barrier': 'Enhanced Barrier',
  },
  unlisted: {
    'airborne-contact': 'Airborne and Contact',
    'airborne-droplet': 'Airborne and Droplet',
    'airborne-droplet-contact': 'Airborne, Droplet and Contact',
    'contact-soap': 'Contact, with soap and water',
    'droplet-n95': 'Droplet, with an N95',
    'droplet-contact-n95': 'Droplet and Contact, with an N95',
  },
};
