import type { FieldSpec } from '../kind';

const ofResident = (...names: string[]): string[] =>
  names.flatMap((name) => ['', 'resident ', 'patient ', 'client '].map((who) => who + name));

export const residentFields = {
  externalId: { headers: ['id', 'uuid', 'guid', 'person id', 'unique id', 'identifier', 'source id', 'record id'] },
  patientId: {
    headers: [
      ...['resident', 'patient', 'client'].flatMap((who) => [`${who} id`, `${who} no`]),
      'mrn',
      'medical record no',
      'chart no',
      'record no',
      'id no',
    ],
  },
  firstName: {
    headers: [...ofResident('first name'), 'first', 'given name', 'given names', 'given', 'forename', 'fname'],
  },
  middleName: { headers: ['middle', 'middle names', 'middle initial', 'mi'] },
  lastName: {
    headers: [...ofResident('last name', 'surname'), 'last', 'family name', 'family', 'lname'],
  },
  name: { headers: [...ofResident('name', 'full name'), 'last, first', 'resident', 'patient', 'client'] },
  gender: { headers: [...ofResident('gender', 'sex'), 'm/f'], choices: ['Female', 'Male', 'Other', 'Unknown'] },
  dateOfBirth: {
    headers: [...ofResident('date of birth', 'birth date', 'dob'), 'born', 'birthday'],
    // So that "25" is a centenarian and not an infant.
    date: { leastYearsAgo: 16 },
  },
  dateOfDeath: {
    headers: ['death date', 'dod', 'deceased date', 'date deceased', 'died'],
    date: { leastYearsAgo: 0 },
  },
  admissionDate: {
    headers: [
      'admit date',
      'admitted',
      'date of admission',
      'date admitted',
      'move-in date',
      'admission',
      'admit',
      'admitted on',
      'adm date',
      'admit dt',
      'admission dt',
      'doa',
      'moved in',
    ],
    date: { leastYearsAgo: 0 },
  },
  dischargeDate: {
    headers: ['date discharged', 'discharged on', 'move-out date', 'moved out', 'departure date'],
    date: { leastYearsAgo: 0 },
  },
  status: {
    headers: [...ofResident('status'), 'census status'],
    choices: ['Current', 'Discharged', 'Transferred'],
  },
  address1: { headers: ['address line 1', 'address', 'street address', 'street'] },
  address2: { headers: ['address line 2'] },
  city: { headers: ['town'] },
  state: { headers: [] },
  province: { headers: ['prov', 'province/state', 'state/province'] },
  postalCode: {
    headers: ['postcode', 'zip', 'zip code', 'zip/postal code', 'postal/zip code', 'postal'],
  },
  facility: { headers: ['facility name', 'home name', 'care home', 'home', 'facId', 'facility id'] },
  unit: { headers: ['unit name', 'ward', 'home area', 'neighbourhood', 'neighborhood', 'wing', 'location'] },
  room: { headers: ['room no', 'rm', 'room/bed'] },
  bed: { headers: ['bed no'] },
} satisfies Record<string, FieldSpec>;

export type ResidentField = keyof typeof residentFields;
export type ResidentValues = Partial<Record<ResidentField, string>>;
