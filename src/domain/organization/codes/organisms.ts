interface Organism {
  label: string;
  /** Absent for a virus, and for a group that spans genera. */
  genus?: string;
  resistance?: 'methicillin' | 'vancomycin' | 'carbapenem' | 'extended-spectrum' | 'multidrug';
  snomed?: string;
}

const listed = {
  'acinetobacter-baumannii': { label: 'Acinetobacter baumannii', genus: 'Acinetobacter' },
  adenovirus: { label: 'Adenovirus' },
  campylobacter: { label: 'Campylobacter', genus: 'Campylobacter' },
  'candida-albicans': { label: 'Candida albicans', genus: 'Candida' },
  'candida-auris': { label: 'Candida auris', genus: 'Candida', resistance: 'multidrug' },
  cpe: { label: 'Carbapenemase-producing Enterobacterales (CPE)', resistance: 'carbapenem' },
  'c-difficile': { label: 'Clostridioides difficile', genus: 'Clostridioides' },
  enterobacter: { label: 'Enterobacter', genus: 'Enterobacter' },
  enterococcus: { label: 'Enterococcus', genus: 'Enterococcus' },
  esbl: { label: 'ESBL-producing organism', resistance: 'extended-spectrum' },
  'e-coli': { label: 'Escherichia coli', genus: 'Escherichia' },
  'e-coli-o157': { label: 'Escherichia coli O157:H7', genus: 'Escherichia' },
  'group-a-streptococcus': { label: 'Group A Streptococcus', genus: 'Streptococcus' },
  'haemophilus-influenzae': { label: 'Haemophilus influenzae', genus: 'Haemophilus' },
  'herpes-simplex': { label: 'Herpes simplex virus' },
  metapneumovirus: { label: 'Human metapneumovirus' },
  'influenza-a': { label: 'Influenza A' },
  'influenza-b': { label: 'Influenza B' },
  'klebsiella-pneumoniae': { label: 'Klebsiella pneumoniae', genus: 'Klebsiella' },
  legionella: { label: 'Legionella', genus: 'Legionella' },
  mrsa: { label: 'MRSA', genus: 'Staphylococcus', resistance: 'methicillin' },
  tuberculosis: { label: 'Mycobacterium tuberculosis', genus: 'Mycobacterium' },
  norovirus: { label: 'Norovirus' },
  parainfluenza: { label: 'Parainfluenza' },
  'proteus-mirabilis': { label: 'Proteus mirabilis', genus: 'Proteus' },
  'pseudomonas-aeruginosa': { label: 'Pseudomonas aeruginosa', genus: 'Pseudomonas' },
  rsv: { label: 'Respiratory syncytial virus (RSV)' },
  'rhinovirus-enterovirus': { label: 'Rhinovirus or enterovirus' },
  rotavirus: { label: 'Rotavirus' },
  salmonella: { label: 'Salmonella', genus: 'Salmonella' },
  'sars-cov-2': { label: 'SARS-CoV-2' },
  scabies: { label: 'Sarcoptes scabiei', genus: 'Sarcoptes' },
  'seasonal-coronavirus': { label: 'Seasonal coronavirus' },
  shigella: { label: 'Shigella', genus: 'Shigella' },
  'staphylococcus-aureus': { label: 'Staphylococcus aureus', genus: 'Staphylococcus' },
  'streptococcus-pneumoniae': { label: 'Streptococcus pneumoniae', genus: 'Streptococcus' },
  'varicella-zoster': { label: 'Varicella-zoster virus' },
  vre: { label: 'VRE', genus: 'Enterococcus', resistance: 'vancomycin' },
  other: { label: 'Other' },
  unknown: { label: 'Unknown' },
} satisfies Record<string, Organism>;

const unlisted = {
  astrovirus: { label: 'Astrovirus' },
  candida: { label: 'Candida, another species', genus: 'Candida' },
  cryptosporidium: { label: 'Cryptosporidium', genus: 'Cryptosporidium' },
  dermatophyte: { label: 'Dermatophyte' },
  entamoeba: { label: 'Entamoeba histolytica', genus: 'Entamoeba' },
  fungus: { label: 'Fungus, another kind' },
  giardia: { label: 'Giardia', genus: 'Giardia' },
  influenza: { label: 'Influenza, not typed' },
  lice: { label: 'Lice' },
  listeria: { label: 'Listeria', genus: 'Listeria' },
  measles: { label: 'Measles virus' },
  meningococcus: { label: 'Neisseria meningitidis', genus: 'Neisseria' },
  pertussis: { label: 'Bordetella pertussis', genus: 'Bordetella' },
  sapovirus: { label: 'Sapovirus' },
  'shiga-toxin-e-coli': { label: 'Shiga toxin-producing Escherichia coli', genus: 'Escherichia' },
  vibrio: { label: 'Vibrio', genus: 'Vibrio' },
  yersinia: { label: 'Yersinia', genus: 'Yersinia' },
} satisfies Record<string, Organism>;

export const organisms = { listed, unlisted };

export const organismFacts: Record<keyof typeof listed | keyof typeof unlisted, Organism> = { ...listed, ...unlisted };
