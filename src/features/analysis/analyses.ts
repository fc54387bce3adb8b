import type { Analysis } from '../../domain/analysis/analysis';
import { caseFrequency, infectionRates, symptomDetails } from '../../domain/cases/case-analyses';
import { isolationDays } from '../../domain/cases/isolation-days';
import { immunizationRates } from '../../domain/immunizations/immunization-rates';
import { daysOfTherapy, medicationUsage } from '../../domain/treatments/treatment-analyses';

export const analyses: Analysis[] = [
  symptomDetails,
  caseFrequency,
  infectionRates,
  medicationUsage,
  daysOfTherapy,
  immunizationRates,
  isolationDays,
];
