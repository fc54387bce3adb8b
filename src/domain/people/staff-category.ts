import { z } from 'zod';

/** The columns of NHSN's staff vaccination summary. */
export const staffCategoryLabels = {
  employee: 'Employee',
  licensedPractitioner: 'Licensed independent practitioner',
  studentOrVolunteer: 'Adult student, trainee or volunteer',
  contractor: 'Other contractor',
} as const;

export type StaffCategory = keyof typeof staffCategoryLabels;
export const staffCategory = z.enum(Object.keys(staffCategoryLabels) as [StaffCategory]);
