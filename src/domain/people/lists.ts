import { spelled } from '../lists/default-entries';
import { defineList, listsUnder } from '../lists/define-list';
import type { Region } from '../settings/regions';

declare module '../lists/define-list' {
  interface ListCodes {
    employeeTypes: string;
  }
}

const practicalNurse = { Ontario: 'Registered Practical Nurse', US: 'Licensed Practical Nurse' };
const careAide = { Ontario: 'Personal Support Worker', US: 'Certified Nursing Assistant' };

/** The jobs besides nursing that an observer sees at work. */
export const wardJobs = (region: Region): string[] => [
  careAide[region],
  'Physician',
  'Allied Health',
  'Housekeeping',
  'Dietary',
  'Recreation',
];

const employeeTypeList = defineList({
  name: 'employeeTypes',
  title: 'Employee types',
  one: 'an employee type',
  defaults: (region) =>
    [
      'Registered Nurse',
      practicalNurse[region],
      'Nurse Practitioner',
      ...wardJobs(region),
      'Maintenance',
      'Administration',
      'Student',
      'Volunteer',
    ].map(spelled),
  lastBuiltIn: 13,
});

export const contributions = listsUnder('Staff', 50, [employeeTypeList]);
