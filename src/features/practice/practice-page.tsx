import { Button } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { z } from 'zod';
import { useExport } from '../../device/hooks/use-export';
import { useQuery } from '../../device/hooks/use-query';
import type { Query } from '../../domain/core/query';
import { can, type Right } from '../../domain/core/rights';
import type { Breakdown } from '../../domain/practice/breakdown';
import type { ChartType } from '../../domain/practice/charts';
import type { PracticeWords } from '../../domain/practice/practice-words';
import type { Report } from '../../domain/reports/report';
import { describeRange } from '../../domain/time/date-range';
import { ExportButton } from '../../ui/files/export-button';
import { chipsFor, type FilterChip } from '../../ui/filters/chips';
import { DateRangeFilter } from '../../ui/filters/date-range-filter';
import { FilterBar } from '../../ui/filters/filter-bar';
import { binding, type UrlFilters } from '../../ui/filters/use-url-filters';
import { Page } from '../../ui/layout/page';
import { Loaded } from '../../ui/layout/query-states';
import { useWorkplace } from '../../ui/workplace';
import { ReportNotices } from '../notices';
import { BreakdownResults } from './breakdown-results';
import { ObserverFilter, sightingFilter, type PracticeValues } from './filters';

/** What sets the hand hygiene page and the PPE page apart. */
export interface Practice<Grouping extends string> {
  title: string;
  /** What is being loaded. */
  what: string;
  /** What its sightings are called in the headline figures. */
  seenLabel: string;
  words: PracticeWords;
  groupingLabels: Record<Grouping, string>;
  chartTypes: readonly ChartType[];
  launch: { label: string; to: string; icon: Icon; right: Right };
  report: Query<z.ZodObject, z.ZodType<Breakdown & { audits?: number }>>;
  reportExport: Query<z.ZodObject, z.ZodType<Report>>;
  observers: Query<z.ZodObject, z.ZodType<string[]>>;
}

interface Props<Grouping extends string> {
  practice: Practice<Grouping>;
  filters: Pick<UrlFilters<PracticeValues<Grouping>>, 'values' | 'set' | 'reset'>;
  choices: { fields: ReactNode; chips: FilterChip[] };
  /** A filter that comes after all the others. */
  last?: { field: ReactNode; chips: FilterChip[] };
  /** The sections under the figures. */
  children: ReactNode;
}

export function PracticePage<Grouping extends string>(props: Props<Grouping>): ReactElement {
  const { practice, filters, choices, last, children } = props;
  const workplace = useWorkplace();
  const [{ values, set, reset }, { launch }] = [filters, practice];
  const { location, observers, groupBy, timeScale, chartType, strict } = values;
  const [filter, bind] = [sightingFilter(values, workplace), binding(values, set)];
  const report = useQuery(practice.report, { ...filter, groupBy, timeScale });
  const document = { ...filter, groupBy, timeScale, chartType, strict };
  const buildPdf = useExport(practice.reportExport, document, 'pdf');
  const buildWorkbook = useExport(practice.reportExport, document, 'xlsx');

  return (
    <Page
      title={practice.title}
      actions={
        <>
          {can(workplace.user, launch.right) && (
            <Button component={Link} to={launch.to} variant="light" leftSection={<launch.icon size={18} />}>
              {launch.label}
            </Button>
          )}
          <ExportButton
            label="Download Report"
            format="pdf"
            what="Observations"
            build={buildPdf}
            disabled={!report.data?.overall.total}
          />
        </>
      }
    >
      <FilterBar
        onReset={reset}
        location={bind('location')}
        chips={[...choices.chips, ...chipsFor(observers, String, bind('observers').onChange), ...(last?.chips ?? [])]}
        more={
          <>
            <ObserverFilter query={practice.observers} within={filter} {...bind('observers')} />
            {choices.fields}
            {last?.field}
          </>
        }
      >
        <DateRangeFilter label="Collection date" facilityId={location.facilityId} {...bind('dates')} />
      </FilterBar>
      <ReportNotices facilityIds={filter.facilityIds} />
      <Loaded query={report} what={practice.what}>
        {(breakdown) => (
          <BreakdownResults
            {...practice}
            breakdown={breakdown}
            range={describeRange(filter.start, filter.end, workplace.settings.dateFormat)}
            view={values}
            onChange={set}
            exportButton={<ExportButton what="Observations" build={buildWorkbook} />}
          />
        )}
      </Loaded>
      {children}
    </Page>
  );
}
