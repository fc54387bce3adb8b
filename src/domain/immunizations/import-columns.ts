import { UP_TO_NEXT_YEAR, YES_OR_NO } from '../imports/columns';
import { frenchYesOrNo, glossary } from '../imports/french';
import type { FieldSpec } from '../imports/kind';
import { subjectColumns } from '../people-in-files/columns';

export const immunizationColumns = {
  ...subjectColumns,
  description: {
    headers: 'immunization type; immunization; vaccination; vaccine; vaccine name',
    french: 'vaccin; nom du vaccin; type de vaccin; immunisation',
    choices: 'immunizationTypes',
    inEnglish: glossary({
      Influenza: '(vaccin )?((contre la )?grippe( saisonniere)?|anti ?grippal)',
      'COVID-19': 'vaccin contre la covid( 19)?',
      Pneumococcal: '(vaccin )?((contre le )?pneumocoque|(anti ?)?pneumococcique)',
      RSV: '(vaccin )?(contre le )?(vrs|virus respiratoire syncytial)',
      Shingles: '(vaccin )?(contre le )?zona',
      Tetanus: '(vaccin )?(contre le )?tetanos|dcat',
      MMR: 'rro|ror',
      Varicella: '(vaccin )?(contre la )?varicelle',
      'Hepatitis B': '(vaccin contre l)?hepatite b',
    }),
  },
  cvx: { headers: 'cvx code; code' },
  vaccineType: { headers: 'product; brand; trade name', french: 'produit; nom commercial; marque' },
  date: {
    headers: 'administration date; date given; date administered; immunization date; vaccination date; given on',
    french: "date d'immunisation; date du vaccin; administré le",
    date: UP_TO_NEXT_YEAR,
  },
  expiry: {
    headers: 'expiry date; expiration date; expires',
    french: 'date de péremption; péremption',
    date: { leastYearsAgo: -30 },
  },
  declined: {
    headers: 'refused',
    french: 'refus; refusé',
    choices: YES_OR_NO,
    inEnglish: glossary({ ...frenchYesOrNo, Yes: 'vrai|refus|refusee?' }),
  },
  consent: {
    headers: 'consented; consent given; consent obtained; consent status',
    french: 'consentement',
    choices: YES_OR_NO,
  },
  administered: {
    headers: 'received; vaccinated; immunized; dose given',
    french: 'administré; vacciné',
    choices: YES_OR_NO,
  },
  // "Status" in an export is the person's own, which says nothing about the dose.
  status: {
    french: "statut; état; statut d'emploi",
    inEnglish: glossary({ Declined: 'non (administre|donne|recu|vaccine)e?' }),
  },
  declinedReason: { headers: 'reason; refusal reason', french: 'motif du refus; raison du refus; motif; raison' },
  location: { headers: 'injection site; body site', french: "site d'injection" },
  lotNumber: { headers: 'lot', french: 'no de lot' },
  note: { headers: 'notes; comments', french: 'commentaires; commentaire; remarques' },
} satisfies Record<string, FieldSpec>;
