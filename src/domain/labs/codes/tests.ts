export const labProcedures = {
  listed: {
    unknown: 'Unknown',
    culture: 'Culture and sensitivity',
    microscopy: 'Microscopy',
    pcr: 'PCR',
    'point-of-care': 'POC Device',
    antigen: 'Rapid antigen test',
    screening: 'Screening swab',
    serology: 'Serology',
    toxin: 'Toxin assay',
    urinalysis: 'Urinalysis',
  },
  unlisted: { gdh: 'GDH antigen screen', 'toxigenic-culture': 'Toxigenic culture' },
};

export const labSources = {
  listed: {
    blood: 'Blood',
    ear: 'Ear',
    eye: 'Eye',
    nasal: 'Nasal swab',
    nasopharyngeal: 'Nasopharyngeal swab',
    rectal: 'Rectal swab',
    skin: 'Skin',
    sputum: 'Sputum',
    stool: 'Stool',
    throat: 'Throat swab',
    'urine-catheter': 'Urine, catheter',
    'urine-midstream': 'Urine, midstream',
    wound: 'Wound',
    other: 'Other',
  },
  unlisted: { urine: 'Urine, method not stated' },
};

export const labResults = {
  listed: {
    positive: 'Positive',
    indeterminate: 'Indeterminate',
    negative: 'Negative',
    'assumed-negative': 'Assumed Negative',
    pending: 'Pending',
    refused: 'Refused',
    'not-performed': 'Test Not Performed',
    'preliminary-positive': 'Preliminary Positive - POC Device',
    'preliminary-negative': 'Preliminary Negative - POC Device',
    'preliminary-indeterminate': 'Preliminary Indeterminate - POC Device',
  },
};
