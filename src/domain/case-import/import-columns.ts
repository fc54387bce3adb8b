import { NOT_RESOLVED, OUTCOMES } from '../case-record/outcomes';
import { UP_TO_NEXT_YEAR, yesOrNoColumn } from '../imports/columns';
import { frenchOrganisms, glossary } from '../imports/french';
import type { FieldSpec } from '../imports/kind';
import { outbreakColumns } from '../outbreaks/import-columns';
import { subjectColumns } from '../people-in-files/columns';

export const caseColumns = {
  ...subjectColumns,
  onsetDate: {
    headers: `date of onset; date onset; onset; symptom onset; symptom onset date; date of symptom onset;
      illness onset; dt onset; date symptoms began; date de début; symptoms onset; symptoms onset date;
      onset date of first symptom; date of first symptom; onset date/time; onset date and time;
      date/time of onset; date and time of onset`,
    french: `date de début des symptômes; début des symptômes; date d'apparition des symptômes; date d'apparition;
      début`,
    date: UP_TO_NEXT_YEAR,
  },
  onsetTime: {
    headers: 'time of onset; symptom onset time; symptoms onset time',
    french: 'heure de début; début heure; heure de début des symptômes; début des symptômes heure',
  },
  ill: { headers: 'sick; is case', french: 'malade', ...yesOrNoColumn },
  infectionSite: outbreakColumns.infectionSite,
  infectionType: { headers: 'subtype; subtype string' },
  symptoms: { headers: 'signs and symptoms', french: 'symptômes; signes et symptômes', list: 'symptoms' },
  confirmed: { ...outbreakColumns.confirmed, headers: 'case status; classification; status' },
  origin: {
    french: 'origine; acquisition',
    inEnglish: glossary({ HAI: 'nosocomiale?', 'Community Acquired': 'communautaire|communaute', Other: 'autre' }),
  },
  organism: {
    headers: 'primary organism; pathogen',
    french: 'organisme; micro-organisme; agent pathogène; pathogène; germe; agent causal',
    choices: 'organisms',
    inEnglish: glossary(frenchOrganisms),
  },
  hospitalizedDate: {
    headers: `hospitalized on; date of hospitalization; date of hospitalisation; hospitalized date;
      hospitalised date; hospital admission date`,
    french: 'hospitalisé le; hospitalisée le',
    date: UP_TO_NEXT_YEAR,
  },
  outcome: {
    headers: 'outcome status; case outcome',
    french: 'évolution; issue; dénouement',
    choices: [NOT_RESOLVED, ...OUTCOMES],
    inEnglish: glossary({
      Resolved: 'resolue?|guerie?|guerison|retablie?',
      'Not Resolved': 'non resolue?|en cours|actif',
      Deceased: 'decedee?|deces',
      Discharged: 'conge|sortie?',
      Hospitalized: 'hospitalisee?|hospitalisation',
      Chronic: 'chronique',
    }),
  },
  outcomeSubType: { headers: 'outcome detail' },
  resolutionDate: {
    headers: `date resolved; resolved date; date of resolution; date of outcome; outcome date;
      symptoms resolved date; symptoms ended date; symptom resolution date; symptom end date;
      recovery date; recovered date; resolved on`,
    french: 'date de guérison; date de fin des symptômes; fin des symptômes; date de rétablissement; date de fin',
    date: UP_TO_NEXT_YEAR,
    tellingWords:
      /\b(resol|recover|well\b|symptom free|symptoms? (end|stop|ceas)|end\b|last (symptom|episode)|gueri|fin\b)/,
  },
  outbreak: { headers: 'outbreak no', french: "éclosion; no d'éclosion" },
} satisfies Record<string, FieldSpec>;
