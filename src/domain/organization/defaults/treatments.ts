export const medicationsByClass: Record<string, string[]> = {
  Penicillins: [
    'Amoxicillin',
    'Amoxicillin-clavulanate',
    'Ampicillin',
    'Cloxacillin',
    'Penicillin V',
    'Piperacillin-tazobactam',
  ],
  Cephalosporins: ['Cefadroxil', 'Cefazolin', 'Cefixime', 'Cefpodoxime', 'Ceftriaxone', 'Cefuroxime', 'Cephalexin'],
  Carbapenems: ['Ertapenem', 'Meropenem'],
  Fluoroquinolones: ['Ciprofloxacin', 'Levofloxacin', 'Moxifloxacin'],
  Macrolides: ['Azithromycin', 'Clarithromycin', 'Erythromycin'],
  Tetracyclines: ['Doxycycline', 'Minocycline'],
  'Folate antagonists': ['Trimethoprim', 'Trimethoprim-sulfamethoxazole'],
  'Urinary agents': ['Fosfomycin', 'Nitrofurantoin'],
  Aminoglycosides: ['Gentamicin', 'Tobramycin'],
  Glycopeptides: ['Vancomycin'],
  Lincosamides: ['Clindamycin'],
  Nitroimidazoles: ['Metronidazole'],
  Oxazolidinones: ['Linezolid'],
  'Other antibacterials': ['Fidaxomicin', 'Fusidic acid', 'Mupirocin'],
  Antivirals: ['Acyclovir', 'Nirmatrelvir-ritonavir', 'Oseltamivir', 'Remdesivir', 'Valacyclovir'],
  Antifungals: ['Clotrimazole', 'Fluconazole', 'Nystatin'],
  Antiparasitics: ['Ivermectin', 'Permethrin'],
};

export const dosages = [
  ...[30, 50, 75, 100, 125, 150, 200, 250, 300, 400, 500, 600, 750, 875].map((amount) => `${amount} mg`),
  '1 g',
  '2 g',
  '3 g',
  '1 tablet',
  '1 application',
  '1 drop',
  'Other',
];

/** In words, because abbreviations such as QD and QID get mistaken for each other. */
export const frequencies = [
  'Once',
  'Once daily',
  'Twice daily',
  'Three times daily',
  'Four times daily',
  'Every 6 hours',
  'Every 8 hours',
  'Every 12 hours',
  'Every other day',
  'Weekly',
  'As needed',
];

export const routes = [
  'Oral',
  'Feeding tube',
  'Intravenous',
  'Intramuscular',
  'Subcutaneous',
  'Topical',
  'Eye',
  'Ear',
  'Inhaled',
  'Rectal',
  'Vaginal',
];
