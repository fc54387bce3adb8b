import { UP_TO_NEXT_YEAR, yesOrNoColumn } from '../imports/columns';
import { glossary } from '../imports/french';
import type { FieldSpec } from '../imports/kind';
import { subjectColumns } from '../people-in-files/columns';

/** A drug is named among a product's other words. Most differ from the English by a last letter or an accent. */
const DRUG_SPELLINGS: [RegExp, string][] = [
  [
    /(cillin|oxacin|m[yi]cin|fungin|nitrofuranto[iï]n|c[eé]fazolin|mupirocin|nystatin|ivermectin|perm[eé]thrin|amikacin|bacitracin|colistin|rifamp(?:ic)?in)e\b/gi,
    '$1',
  ],
  [/(trim[eé]thoprim|p[eé]n[eè]m|lin[eé]zolid|isoniazid)e\b/gi, '$1'],
  [/\bc[eé](?:f|ph)alexine\b/gi, 'cephalexin'],
  [/\b(?:acide )?clavulanique\b/gi, 'clavulanate'],
  [/\bacide fusidique\b/gi, 'fusidic acid'],
];

const drugInEnglish = (text: string): string =>
  DRUG_SPELLINGS.reduce((name, [french, english]) => name.replace(french, english), text);

export const treatmentColumns = {
  ...subjectColumns,
  medication: {
    headers: 'medication id; medication name; antibiotic; antimicrobial; drug; drug name; description',
    french: 'médicament; nom du médicament; antibiotique; antimicrobien',
    choices: 'medications',
    inEnglish: drugInEnglish,
  },
  startDate: {
    headers: 'start; started; date started; order date; date',
    french: 'date de début; début; début du traitement; date de début du traitement',
    date: UP_TO_NEXT_YEAR,
  },
  endDate: {
    headers: `stop; stop date; end; stopped; date stopped; discontinued date; discontinue date; dc date;
      last dose date`,
    french: "date de fin; fin; date d'arrêt; fin du traitement; date de fin du traitement",
    date: UP_TO_NEXT_YEAR,
    tellingWords:
      /\b(end|stop|discont|d c\b|until|thr(u|ough)|complet|finish|last (dose|day)|fin\b|arret)|^(date )?to( date)?$/,
  },
  days: {
    headers: `no of days; days of therapy; days of treatment; duration; duration days; duration of therapy;
      duration of therapy days; duration of treatment; duration of treatment days; length of therapy;
      length of therapy days; length of treatment; length of treatment days; course length;
      course length days`,
    french: 'jours; durée; durée (jours); durée en jours; nombre de jours',
  },
  dosage: { headers: 'dose', french: 'posologie' },
  frequency: { french: 'fréquence' },
  route: {
    french: "voie; voie d'administration",
    choices: 'routes',
    inEnglish: glossary({
      Oral: 'orale|voie orale|per os|(par la )?bouche',
      Intravenous: 'intraveineu(x|se)',
      Intramuscular: 'intramusculaire',
      Subcutaneous: 'sous cutanee?',
      Topical: 'topique',
      Eye: 'ophtalmique',
      Ear: 'otique|auriculaire',
      Rectal: 'rectale',
    }),
  },
  provider: { headers: 'prescriber; physician; ordered by', french: 'prescripteur; médecin' },
  prophylactic: { headers: 'prophylaxis', french: 'prophylaxie; prophylactique', ...yesOrNoColumn },
  notes: { headers: 'note; comments; indication', french: 'commentaires; commentaire; remarques' },
} satisfies Record<string, FieldSpec>;
