import type { ReactElement } from 'react';
import { Navigate, useParams } from 'react-router-dom';
import type { z } from 'zod';
import { AnalysisPage } from './analysis-page';
import { caseFrequencyPage, infectionRatesPage, symptomDetailsPage } from './case-pages';
import type { PageDescription } from './description';
import { immunizationRatesPage } from './immunization-page';
import { isolationDaysPage } from './isolation-page';
import { daysOfTherapyPage, medicationUsagePage } from './treatment-pages';

const pages = [
  symptomDetailsPage,
  caseFrequencyPage,
  infectionRatesPage,
  medicationUsagePage,
  daysOfTherapyPage,
  immunizationRatesPage,
  isolationDaysPage,
] as unknown as PageDescription<z.ZodObject, { id: string }>[];

export function AnalysisRoute(): ReactElement {
  const { slug } = useParams();
  const page = pages.find(({ analysis }) => analysis.slug === slug);
  // Each page calls hooks of its own, so none may take over another's state.
  return page ? <AnalysisPage key={slug} page={page} /> : <Navigate to="/analysis" replace />;
}
