import { placeColumns, UP_TO_THIS_YEAR } from '../imports/columns';
import { glossary } from '../imports/french';
import type { FieldSpec } from '../imports/kind';

const ofResident = (...names: string[]): string =>
  names.map((name) => `${name}; resident ${name}; patient ${name}; client ${name}`).join('; ');
const duResident = (...names: string[]): string =>
  names.map((name) => `${name} du résident; ${name} de l'usager; ${name} du patient; ${name} du client`).join('; ');

export const residentColumns = {
  externalId: {
    headers: 'id; uuid; guid; person id; unique id; identifier; source id; record id',
    french: 'identifiant; identifiant unique',
  },
  patientId: {
    headers: `resident id; resident no; patient id; patient no; client id; client no;
      mrn; medical record no; chart no; record no; id no`,
    french: `no de dossier; dossier; ${duResident('no', 'id', 'identifiant')}`,
  },
  firstName: {
    headers: `${ofResident('first name')}; first; given name; given names; given; forename; fname`,
    french: `prénom; prénoms; ${duResident('prénom')}`,
  },
  middleName: { headers: 'middle; middle names; middle initial; mi', french: 'deuxième prénom; second prénom' },
  lastName: {
    headers: `${ofResident('last name', 'surname')}; last; family name; family; lname`,
    french: 'nom de famille',
  },
  name: {
    headers: `${ofResident('name', 'full name')}; last, first; resident; patient; client`,
    french: `nom; nom complet; nom et prénom; nom, prénom; ${duResident('nom')}; nom de l'employé; usager`,
  },
  gender: {
    headers: `${ofResident('gender', 'sex')}; m/f`,
    french: 'sexe; genre',
    choices: ['Female', 'Male', 'Other', 'Unknown'],
  },
  // So that "25" is a centenarian and not an infant.
  dateOfBirth: {
    headers: `${ofResident('date of birth', 'birth date', 'dob')}; born; birthday`,
    french: 'date de naissance; naissance; ddn; né le; née le',
    date: { leastYearsAgo: 16 },
  },
  dateOfDeath: {
    headers: 'death date; dod; deceased date; date deceased; died',
    french: 'date de décès; décédé le; décédée le',
    date: UP_TO_THIS_YEAR,
    tellingWords: /death|\b(dece|died)|^(date )?expired( on| date)?$/,
  },
  admissionDate: {
    headers: `admit date; admitted; date of admission; date admitted; move-in date; admission; admit; admitted on;
      adm date; admit dt; admission dt; doa; moved in`,
    french: "date d'entrée; date d'arrivée; admis le; admise le",
    date: UP_TO_THIS_YEAR,
    tellingWords: /\b((re)?adm|entry|entre|arriv|moved? ?in|intake|since|start|placement|date in$|in date)/,
  },
  dischargeDate: {
    headers: 'date discharged; discharged on; move-out date; moved out; departure date',
    french: 'date de sortie; date de départ; date de congé',
    date: UP_TO_THIS_YEAR,
    tellingWords: /\b(disch|d c\b|dc\b|moved? ?out|depart|sortie|left\b|exit|date out$|out date|end date$)/,
  },
  status: {
    headers: `${ofResident('status')}; census status`,
    french: "statut; état; statut d'emploi",
    choices: ['Current', 'Discharged', 'Transferred'],
    inEnglish: glossary({
      Active: 'actif|actuel(le)?|presente?|admise?|temps (plein|partiel)|occasionnel(le)?',
      Inactive: 'inactif|sortie?|partie?|retraitee?',
      Deceased: 'decedee',
      Transferred: 'transferee',
    }),
  },
  address1: { headers: 'address line 1; address; street address; street', french: 'adresse' },
  address2: { headers: 'address line 2', french: "adresse 2; complément d'adresse" },
  city: { headers: 'town', french: 'ville' },
  state: {},
  province: { headers: 'prov; province/state; state/province' },
  postalCode: { headers: 'postcode; zip; zip code; zip/postal code; postal/zip code; postal', french: 'code postal' },
  ...placeColumns,
  room: { headers: 'room no; rm; room/bed', french: 'chambre; no de chambre; chambre/lit' },
  bed: { headers: 'bed no', french: 'lit; no de lit' },
} satisfies Record<string, FieldSpec>;

export type ResidentField = keyof typeof residentColumns;
export type ResidentValues = Partial<Record<ResidentField, string>>;

const { patientId, externalId, firstName, lastName, name, dateOfBirth, gender, facility } = residentColumns;

/** The columns that say whom a row is about. */
export const subjectColumns = {
  patientId: {
    ...patientId,
    headers: `${patientId.headers}; staff id; employee id; ${externalId.headers}; external id; unique key; case id;
      case no`,
  },
  firstName,
  lastName,
  name,
  dateOfBirth,
  gender,
  clientType: {
    headers: 'individual type; person type; resident or staff',
    french: 'type de personne; résident ou employé; résident ou personnel',
    choices: ['Resident', 'Staff'],
    inEnglish: glossary({ Resident: 'residente|usager|usagere', Staff: 'employe|personnel|travailleur|travailleuse' }),
  },
  facility,
} satisfies Record<string, FieldSpec>;

export const SOMEONE = ['patientId', 'name', 'lastName'] as const;
