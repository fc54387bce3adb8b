import { newSeries, type ChartSeries } from './chart-terms/description';
import { namesFor, type Vocabulary } from './chart-terms/vocabulary';

/** Sites are given by code. */
export const chartTemplates: Record<string, ChartSeries[]> = {
  'Infections by site': [newSeries('cases', { groupBy: 'infectionSite' })],
  'Infection rate by unit': [newSeries('cases', { measure: 'rate', groupBy: 'unit', chartType: 'line' })],
  'Hand hygiene and infections': [newSeries('handHygiene', { chartType: 'line' }), newSeries('cases')],
  'Hand hygiene by moment': [newSeries('handHygiene', { groupBy: 'moment', chartType: 'line' })],
  'Antibiotic days by class': [newSeries('treatments', { measure: 'days', groupBy: 'class', antibioticsOnly: true })],
  'UTIs and antibiotics': [newSeries('cases', { sites: ['uti'] }), newSeries('treatments', { antibioticsOnly: true })],
  'Catheter UTIs and utilisation': [
    newSeries('catheters', { measure: 'rate' }),
    newSeries('catheters', { measure: 'utilisation', chartType: 'line' }),
  ],
  'Outbreaks and cases': [
    newSeries('outbreaks', { groupBy: 'infectionSite' }),
    newSeries('cases', { chartType: 'line' }),
  ],
};

export function seriesOfTemplate(template: string, { meanings }: Vocabulary): ChartSeries[] | undefined {
  const series = Object.hasOwn(chartTemplates, template) ? chartTemplates[template] : undefined;
  return series?.map((each) => ({ ...each, sites: namesFor(meanings.sites, each.sites) }));
}
