import { UP_TO_NEXT_YEAR } from '../imports/columns';
import { glossary } from '../imports/french';
import type { FieldSpec } from '../imports/kind';
import { LAB_REASONS, testDetails } from '../labs/lab';
import { subjectColumns } from '../people-in-files/columns';

export const COLONY_UNITS = ['cfu/mL', 'cfu/L', '10^6 cfu/L'] as const;

export const labColumns = {
  ...subjectColumns,
  labId: {
    headers: 'accession no; accession; specimen id; specimen no; lab no',
    french: "no de requête; no d'échantillon; no de laboratoire; no de spécimen",
  },
  collectionDate: {
    headers: 'date collected; collected; specimen date; date of collection; sample date; test date; date',
    french: 'date de prélèvement; prélevé le; date de collecte',
    date: UP_TO_NEXT_YEAR,
  },
  cultureDate: {
    headers: 'result date; date reported; reported; report date',
    french: 'date du résultat; date du rapport',
    date: UP_TO_NEXT_YEAR,
  },
  procedure: {
    headers: 'test; test type; test name',
    french: "analyse; type d'analyse; examen",
    choices: 'labProcedures',
    inEnglish: glossary({
      'Culture and sensitivity': 'culture et antibiogramme',
      PCR: 'taan',
      'Rapid antigen test': 'test (antigenique( rapide)?|rapide)',
      Urinalysis: 'analyse durine',
    }),
  },
  source: {
    headers: 'specimen; specimen type; specimen source',
    french: "prélèvement; type de prélèvement; site de prélèvement; échantillon; type d'échantillon",
    choices: 'labSources',
    inEnglish: glossary({
      Blood: 'sang',
      Stool: 'selles?',
      Sputum: 'expectorations?|crachats?',
      Wound: 'plaie',
      Skin: 'peau',
      'Throat swab': 'gorge',
      'Nasal swab': 'nez|narines?|ecouvillon nasal',
      'Nasopharyngeal swab': '(ecouvillon )?nasopharyngee?',
      'Urine, midstream': 'urines? mi jet',
      'Urine, catheter': 'urines? (par )?sonde',
    }),
  },
  reason: { french: 'motif; raison', choices: LAB_REASONS, inEnglish: glossary({ Symptomatic: 'symptomatique' }) },
  result: { headers: 'lab result; test result', french: 'résultat; résultats', choices: 'labResults' },
  organism: {
    headers: 'pathogen; isolate',
    french: 'organisme; micro-organisme; agent pathogène; pathogène; germe; agent causal',
    choices: 'organisms',
  },
  specimenMethod: {
    french: 'méthode de prélèvement; mode de prélèvement',
    choices: Object.values(testDetails.specimenMethod.answers),
  },
  difficileTest: { headers: 'c difficile test', choices: Object.values(testDetails.difficileTest.answers) },
  colonyCount: { french: 'décompte; numération; dénombrement; nombre de colonies; décompte de colonies' },
  colonyUnit: { choices: COLONY_UNITS },
  resistance: { headers: 'resistance mechanism; mechanism' },
  susceptibilities: { headers: 'sensitivities', french: 'antibiogramme; sensibilités' },
  notes: { headers: 'note; comments; comment', french: 'commentaires; commentaire; remarques' },
} satisfies Record<string, FieldSpec>;
