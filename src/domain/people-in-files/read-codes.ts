import { codeReader } from '../imports/cells';

const genders = {
  MALE: ['m', 'male', 'man', 'h', 'homme', 'masculin'],
  FEMALE: ['f', 'female', 'woman', 'w', 'femme', 'feminin'],
  OTHER: ['o', 'other', 'x', 'nonbinary', 'intersex', 'autre'],
  UNKNOWN: ['u', 'unk', 'unknown', 'notknown', 'notstated', 'unspecified', 'undisclosed', 'prefernottosay', 'inconnu'],
};

const statuses = {
  C: ['c', 'current', 'active', 'admitted', 'inhouse', 'onleave', 'actif'],
  D: ['d', 'discharged', 'inactive', 'deceased', 'died', 'dead', 'expired', 'decede'],
  T: ['t', 'transferred', 'transfered', 'transfere'],
};

export const readGender = codeReader(genders);
export const readStatus = codeReader(statuses);
