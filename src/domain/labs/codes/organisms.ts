interface Organism {
  label: string;
  /** Absent for a virus, and for a group that spans genera. */
  genus?: string;
  resistance?: 'methicillin' | 'vancomycin' | 'carbapenem' | 'extended-spectrum' | 'multidrug';
  /** Its concept in SNOMED CT, where one has been confirmed. */
  snomed?: string;
}

const listed = {
  'acinetobacter-baumannii': { label: 'Acinetobacter baumannii', genus: 'Acinetobacter', snomed: '91288006' },
  adenovirus: { label: 'Adenovirus', snomed: '74871001' },
  campylobacter: { label: 'Campylobacter', genus: 'Campylobacter', snomed: '35408001' },
  'candida-albicans': { label: 'Candida albicans', genus: 'Candida', snomed: '53326005' },
  'candida-auris': { label: 'Candida auris', genus: 'Candida', resistance: 'multidrug' },
  cpe: { label: 'Carbapenemase-producing Enterobacterales (CPE)', resistance: 'carbapenem', snomed: '734351004' },
  'c-difficile': { label: 'Clostridioides difficile', genus: 'Clostridioides', snomed: '5933001' },
  enterobacter: { label: 'Enterobacter', genus: 'Enterobacter' },
  enterococcus: { label: 'Enterococcus', genus: 'Enterococcus', snomed: '2785000' },
  esbl: { label: 'ESBL-producing organism', resistance: 'extended-spectrum' },
  'e-coli': { label: 'Escherichia coli', genus: 'Escherichia', snomed: '112283007' },
  'e-coli-o157': { label: 'Escherichia coli O157:H7', genus: 'Escherichia', snomed: '103429008' },
  'group-a-streptococcus': { label: 'Group A Streptococcus', genus: 'Streptococcus', snomed: '80166006' },
  'haemophilus-influenzae': { label: 'Haemophilus influenzae', genus: 'Haemophilus', snomed: '44470000' },
  'herpes-simplex': { label: 'Herpes simplex virus', snomed: '19965007' },
  metapneumovirus: { label: 'Human metapneumovirus', snomed: '416730002' },
  'influenza-a': { label: 'Influenza A', snomed: '407479009' },
  'influenza-b': { label: 'Influenza B', snomed: '407480007' },
  'klebsiella-pneumoniae': { label: 'Klebsiella pneumoniae', genus: 'Klebsiella', snomed: '56415008' },
  legionella: { label: 'Legionella', genus: 'Legionella', snomed: '7527002' },
  mrsa: { label: 'MRSA', genus: 'Staphylococcus', resistance: 'methicillin', snomed: '115329001' },
  tuberculosis: { label: 'Mycobacterium tuberculosis', genus: 'Mycobacterium', snomed: '113861009' },
  norovirus: { label: 'Norovirus', snomed: '407359000' },
  parainfluenza: { label: 'Parainfluenza' },
  'proteus-mirabilis': { label: 'Proteus mirabilis', genus: 'Proteus', snomed: '73457008' },
  'pseudomonas-aeruginosa': { label: 'Pseudomonas aeruginosa', genus: 'Pseudomonas', snomed: '52499004' },
  rsv: { label: 'Respiratory syncytial virus (RSV)', snomed: '6415009' },
  'rhinovirus-enterovirus': { label: 'Rhinovirus or enterovirus' },
  rotavirus: { label: 'Rotavirus', snomed: '417542000' },
  salmonella: { label: 'Salmonella', genus: 'Salmonella', snomed: '27268008' },
  'sars-cov-2': { label: 'SARS-CoV-2', snomed: '840533007' },
  scabies: { label: 'Sarcoptes scabiei', genus: 'Sarcoptes' },
  'seasonal-coronavirus': { label: 'Seasonal coronavirus' },
  shigella: { label: 'Shigella', genus: 'Shigella', snomed: '77352002' },
  'staphylococcus-aureus': { label: 'Staphylococcus aureus', genus: 'Staphylococcus', snomed: '3092008' },
  'streptococcus-pneumoniae': { label: 'Streptococcus pneumoniae', genus: 'Streptococcus', snomed: '9861002' },
  'varicella-zoster': { label: 'Varicella-zoster virus', snomed: '19551004' },
  vre: { label: 'VRE', genus: 'Enterococcus', resistance: 'vancomycin', snomed: '113727004' },
  other: { label: 'Other' },
  unknown: { label: 'Unknown' },
} satisfies Record<string, Organism>;

const unlisted = {
  astrovirus: { label: 'Astrovirus' },
  candida: { label: 'Candida, another species', genus: 'Candida' },
  chickenpox: { label: 'Varicella-zoster virus, as chickenpox' },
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
  'pan-resistant': { label: 'Pan-resistant organism', resistance: 'multidrug' },
  pertussis: { label: 'Bordetella pertussis', genus: 'Bordetella' },
  sapovirus: { label: 'Sapovirus' },
  'shiga-toxin-e-coli': { label: 'Shiga toxin-producing Escherichia coli', genus: 'Escherichia' },
  vibrio: { label: 'Vibrio', genus: 'Vibrio' },
  yersinia: { label: 'Yersinia', genus: 'Yersinia' },
} satisfies Record<string, Organism>;

export const organisms = { listed, unlisted };

export const organismFacts: Record<keyof typeof listed | keyof typeof unlisted, Organism> = { ...listed, ...unlisted };
