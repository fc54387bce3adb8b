import { yesOrNoIn } from '../imports/cells';
import { placeColumns, UP_TO_NEXT_YEAR } from '../imports/columns';
import { frenchOrganisms, frenchYesOrNo, glossary } from '../imports/french';
import type { FieldSpec } from '../imports/kind';
import { defaultSettings } from '../settings/settings';

export const outbreakColumns = {
  caseNumber: { headers: 'outbreak no; outbreak id; id', french: "no d'éclosion" },
  facility: placeColumns.facility,
  scope: {
    french: 'portée; étendue',
    choices: ['Facility', 'Unit'],
    inEnglish: glossary({ Facility: 'etablissement|installation|foyer', Unit: 'unite' }),
  },
  units: { headers: 'scope detail; unit', french: 'unités; unité; unités touchées' },
  infectionSite: {
    headers: 'site; symptom type; type value; type of outbreak; outbreak type; type of infection; infection; syndrome',
    french: "site d'infection; site de l'infection; siège de l'infection; type d'infection; type d'éclosion",
    choices: 'sites',
    inEnglish: glossary({
      GI: 'enterique|digesti(f|ve)',
      Respiratory: '(infection )?respiratoire|(infection des )?voies respiratoires',
      UTI: '(infection )?urinaire|(infection des )?voies urinaires',
      Skin: 'peau( et tissus mous)?|(infection )?cutanee?|plaie',
      BSI: 'bacteriemie|sang',
      EENT: 'orl|yeux|oeil|oreilles?',
      SSI: 'site (operatoire|chirurgical)',
      Screening: 'depistage',
      Other: 'autre',
    }),
  },
  organism: {
    headers: 'causative organisms; causative agent 1; causative agent; agent; pathogen',
    french: 'organisme; micro-organisme; agent pathogène; pathogène; germe; agent causal',
    choices: 'organisms',
    inEnglish: glossary({ ...frenchOrganisms, None: 'aucun|en attente|non identifie' }),
  },
  secondOrganism: { headers: 'causative agent 2', choices: 'organisms' },
  declaredDate: {
    headers: 'date declared; declared; date outbreak began; start date; date began; date',
    french: "date de déclaration; déclarée le; date de début; date de début de l'éclosion",
    date: UP_TO_NEXT_YEAR,
  },
  resolvedDate: {
    headers: 'date declared over; declared over; date resolved; end date; date ended',
    french: "date de fin; date de levée; date de fin de l'éclosion; terminée le",
    date: UP_TO_NEXT_YEAR,
    tellingWords: /\b(end|over\b|resol|clos|lift|terminat|fin\b|levee)/,
  },
  confirmed: {
    headers: 'outbreak status',
    french: "confirmé; confirmée; statut du cas; statut de l'éclosion; statut",
    choices: ['Confirmed', 'Suspected'],
    inEnglish: glossary({ ...frenchYesOrNo, Confirmed: 'confirmee?', Suspected: 'soupconnee?|non confirmee?' }),
  },
  facStatus: {
    headers: 'facility status',
    french: "statut de l'établissement",
    choices: defaultSettings.facilityStatuses,
    inEnglish: glossary({
      Open: 'ouverte?',
      'Home Closed': '(etablissement|foyer) ferme',
      'Unit Closed': 'unite fermee',
    }),
  },
  caseDefinition: { french: 'définition de cas' },
  notes: { headers: 'note; comments; institution name', french: 'commentaires; commentaire; remarques' },
} satisfies Record<string, FieldSpec>;

export const readConfirmed = (text: string): boolean | undefined =>
  yesOrNoIn(text) ??
  (/^(confirmed|lab)/i.test(text) || (/^(suspect|probable|possible)/i.test(text) ? false : undefined));
