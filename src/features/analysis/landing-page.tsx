import { Select, SimpleGrid, Text } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { Navigate } from 'react-router-dom';
import { useExport } from '../../device/hooks/use-export';
import { addMonths, formatDate, periodOf } from '../../domain/time/calendar';
import { committeeReport } from '../../domain/views/committee-report';
import { ExportButton } from '../../ui/files/export-button';
import { useChosenPlace } from '../../ui/filters/chosen-place';
import { placesIn } from '../../ui/filters/location-choice';
import { LocationFilter } from '../../ui/filters/location-filter';
import { Page, Section } from '../../ui/layout/page';
import { TileLink } from '../../ui/layout/tile-link';
import { inOrder, useFeatures } from '../../ui/screens/feature';
import { todayAt, useWorkplace } from '../../ui/workplace';

const YEARS_OFFERED = 2;

function periodsUpTo(today: string, timeScale: 'month' | 'quarter'): { value: string; label: string }[] {
  const step = timeScale === 'month' ? 1 : 3;
  return Array.from({ length: (12 * YEARS_OFFERED) / step + 1 }, (_, ago) => {
    const { start, label } = periodOf(addMonths(today, -ago * step), timeScale, 'ISO');
    const name = timeScale === 'month' ? formatDate(start, 'MMMM YYYY') : label;
    return { value: `${timeScale} ${start}`, label: ago === 0 ? `${name}, so far` : name };
  });
}

function CommitteeReport(): ReactElement {
  const workplace = useWorkplace();
  const { place: location, choose: setLocation } = useChosenPlace();
  const today = todayAt(workplace, location.facilityId);
  const [months, quarters] = [periodsUpTo(today, 'month'), periodsUpTo(today, 'quarter')];
  const [period, setPeriod] = useState(months[1]?.value ?? '');
  const [timeScale, date] = period.split(' ') as ['month' | 'quarter', string];
  const build = useExport(committeeReport, { ...placesIn(location, workplace), timeScale, date }, 'pdf');
  return (
    <Section
      title="Committee Report"
      actions={<ExportButton label="Download Report" format="pdf" what="the report" build={build} />}
    >
      <Text c="dimmed">
        Rates and trends, outbreaks, audits, antibiotic use and vaccine coverage. It names no resident.
      </Text>
      <SimpleGrid cols={{ base: 1, xs: 2, md: 4 }} spacing="sm">
        <Select
          label="Period"
          allowDeselect={false}
          searchable
          data={[
            { group: 'Quarters', items: quarters },
            { group: 'Months', items: months },
          ]}
          value={period}
          onChange={(picked) => setPeriod(picked ?? period)}
        />
        <LocationFilter value={location} onChange={setLocation} atOnce />
      </SimpleGrid>
    </Section>
  );
}

export const UnknownAnalysis = (): ReactElement => <Navigate to="/analysis" replace />;

export function AnalysisLandingPage(): ReactElement {
  const tiles = useFeatures()
    .flatMap(({ screens = [] }) => screens)
    .flatMap(({ path, analysis }) => (analysis ? { ...analysis, to: path } : []));
  return (
    <Page title="Analysis">
      <SimpleGrid component="nav" aria-label="Analyses" cols={{ base: 1, xs: 2, lg: 3 }} spacing="sm">
        {inOrder(tiles).map(({ order: _, ...tile }) => (
          <TileLink key={tile.to} {...tile} />
        ))}
      </SimpleGrid>
      <CommitteeReport />
    </Page>
  );
}
