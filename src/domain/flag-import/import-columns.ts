import { UP_TO_NEXT_YEAR, UP_TO_THIS_YEAR } from '../imports/columns';
import type { FieldSpec } from '../imports/kind';
import { acquiredLabels, carriageLabels, deviceLabels, woundTypeLabels } from '../people/flags';
import { subjectColumns } from '../people-in-files/columns';

/** In a list with one of these alone it names the organism, and beside an organism it says how that is resistant. */
const RESISTANT_KIND = 'aro; aro type; type of aro; mdro; mdro type; type of mdro; resistant organism; carrier of';
const RESISTANT_KIND_IN_FRENCH = 'bmr; type de bmr; bactérie multirésistante';

const status = {
  headers: 'current status',
  french: 'statut; état',
  choices: ['Active', 'Ended'],
} satisfies FieldSpec;

const reviewDate = {
  headers: 'next review; next review date; review due; review by; review on; review; reassessment date; reassess by',
  french: 'date de réévaluation; réévaluation; prochaine évaluation; date de révision',
  date: UP_TO_NEXT_YEAR,
} satisfies FieldSpec;

export const carrierColumns = {
  ...subjectColumns,
  organism: {
    headers: `organism name; organisms; pathogen; bacteria; ${RESISTANT_KIND}; type`,
    french: `micro-organisme; organisme; germe; bactérie; agent pathogène; ${RESISTANT_KIND_IN_FRENCH}`,
    choices: 'organisms',
  },
  resistance: {
    headers: `resistance mechanism; mechanism; resistance type; ${RESISTANT_KIND}`,
    french: `résistance; mécanisme de résistance; ${RESISTANT_KIND_IN_FRENCH}`,
  },
  startDate: {
    headers: `first positive; first positive date; date first positive; first positive culture; initial positive;
      date identified; first identified; date first identified; positive date; date detected; date flagged; since; start;
      culture date; collection date; specimen date; date collected; onset date; date`,
    french:
      "premier résultat positif; date du premier positif; premier positif; date d'identification; date de détection; date de début; date de prélèvement; depuis",
    date: UP_TO_THIS_YEAR,
  },
  endDate: {
    headers: 'date cleared; cleared; cleared on; clearance date; date deflagged; date resolved; date discontinued; end',
    french: 'date de fin; date de levée; levée le; date de négativation; date de décolonisation',
    date: UP_TO_THIS_YEAR,
    tellingWords: /\b(clear(ed)?|de ?flag\w*|resol\w+|discontinu\w+|removed|levee|fin)\b/,
  },
  carriage: {
    headers: `colonised or infected; colonized or infected; colonised/infected; colonized/infected; infected/colonized;
      infected or colonized; colonization/infection; infection/colonization; colonization or infection;
      infection or colonization; colonisation/infection; colonization status; colonisation status; carrier status; c/i`,
    french: 'colonisé ou infecté; colonisé/infecté; colonisation ou infection; portage',
    choices: Object.values(carriageLabels),
  },
  status,
  result: {
    headers: 'screen result; screening result; culture result; lab result',
    french: 'résultat',
    choices: ['Positive', 'Negative'],
  },
  site: {
    headers:
      'body site; sites; positive site; positive sites; specimen source; specimen site; specimen type; specimen; source',
    french: 'site anatomique; site de prélèvement; siège; prélèvement',
  },
  acquired: {
    headers:
      'where acquired; acquired in; acquired at; acquisition; place of acquisition; source of acquisition; origin',
    french: "lieu d'acquisition; origine; provenance",
    choices: Object.values(acquiredLabels),
  },
} satisfies Record<string, FieldSpec>;

export const deviceColumns = {
  ...subjectColumns,
  device: {
    headers:
      'indwelling device; medical device; devices; device type; type of device; catheter type; type of catheter; line type; catheter; type; kind',
    french: 'dispositif; dispositif médical; type de dispositif; type de sonde; type de cathéter; sonde; cathéter',
    choices: Object.values(deviceLabels),
  },
  deviceType: {
    headers: 'type of device; catheter type; type of catheter; line type; type; subtype; route; insertion site; site',
    french: "type de dispositif; type de sonde; type de cathéter; voie; site d'insertion",
    choices: Object.values(deviceLabels),
  },
  startDate: {
    headers: `insertion date; date inserted; inserted; inserted on; original insertion date; date placed; placement date;
      placed; date in; in since; since; start; date`,
    french: "date d'insertion; date d'installation; date de pose; installé le; posé le; date de début; depuis",
    date: UP_TO_THIS_YEAR,
  },
  endDate: {
    headers:
      'removal date; date removed; removed; removed on; date discontinued; discontinued; d/c date; date out; stop date; end',
    french: "date de retrait; retiré le; retrait; date d'ablation; date de fin",
    date: UP_TO_THIS_YEAR,
    tellingWords: /\b(remov\w+|discontinu\w+|d ?c|out|stop\w*|pulled|retrait|retire\w*|fin)\b/,
  },
  reason: {
    headers: `indication; reason for device; reason for use; reason for catheter; reason for insertion; indication for use;
      clinical indication; medical justification; justification; diagnosis`,
    french: 'raison; motif; indication clinique',
  },
  reviewDate,
  status,
} satisfies Record<string, FieldSpec>;

export const woundColumns = {
  ...subjectColumns,
  woundType: {
    headers: 'type of wound; etiology; aetiology; wound etiology; wound; type',
    french: 'type de plaie; étiologie; plaie',
    choices: Object.values(woundTypeLabels),
  },
  site: {
    headers: 'wound site; wound location; body site; body location; anatomical location; location',
    french: 'site de la plaie; localisation; emplacement; siège',
  },
  startDate: {
    headers:
      'date identified; date found; first noted; date first observed; date acquired; onset date; onset; since; start; date',
    french: "date d'apparition; date de constatation; date de début; depuis",
    date: UP_TO_THIS_YEAR,
  },
  endDate: {
    headers: 'date healed; healed; healed on; date resolved; date closed; end',
    french: 'date de guérison; date de cicatrisation; guérie le; date de fin',
    date: UP_TO_THIS_YEAR,
    tellingWords: /\b(heal(ed|ing)|resol\w+|clos\w+|gueri\w*|fin)\b/,
  },
  reviewDate,
  status,
} satisfies Record<string, FieldSpec>;
