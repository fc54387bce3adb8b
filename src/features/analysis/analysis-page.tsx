import { Button, Stack } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import { useRef, useState, type ComponentType, type ReactElement } from 'react';
import { z } from 'zod';
import { useExport } from '../../device/hooks/use-export';
import { useQuery } from '../../device/hooks/use-query';
import { analysisChartLabels, summaryChart, type AnalysisChart, type Picked } from '../../domain/analysis/charts';
import { pickFields } from '../../domain/core/pick-fields';
import { timeScaleLabels, type TimeScale } from '../../domain/time/calendar';
import { InlineSelect } from '../../ui/fields/inline-select';
import { ExportButton } from '../../ui/files/export-button';
import { choiceFilters } from '../../ui/filters/choice-filters';
import { dateChoice, DateRangeFilter, datesIn, type DateChoice } from '../../ui/filters/date-range-filter';
import { FilterBar } from '../../ui/filters/filter-bar';
import { locationChoice, placesIn, type LocationChoice } from '../../ui/filters/location-choice';
import { useUrlFilters, type UrlFilters } from '../../ui/filters/use-url-filters';
import { useDialog } from '../../ui/forms/drafts';
import { BackLink } from '../../ui/layout/back-link';
import { Page, Section } from '../../ui/layout/page';
import { Empty, Loaded } from '../../ui/layout/query-states';
import { PagedTable, steady, useScrolling } from '../../ui/tables/paged-table';
import { useWorkplace } from '../../ui/workplace';
import { ReportNotices } from '../notices';
import { ResidentDaysDialog } from '../resident-days';
import type { PageDescription } from './description';
import { GraphSection } from './graph-section';
import { Method, Notices } from './remarks';
import { SummaryTable } from './summary-table';

interface View {
  location: LocationChoice;
  dates: DateChoice;
  groupBy: string;
  timeScale: TimeScale;
  chartType: AnalysisChart;
  measure?: string;
}

function useView<Own extends z.ZodObject, Row>(page: PageDescription<Own, Row>): UrlFilters<View & z.output<Own>> {
  const oneOf = (choices: string[], usual = choices[0] ?? ''): z.ZodType => z.enum(choices).catch(usual);
  return useUrlFilters(
    page.own.extend({
      location: locationChoice,
      dates: dateChoice.catch(page.dates),
      groupBy: oneOf(Object.keys(page.analysis.groupings), page.groupBy),
      timeScale: oneOf(page.timeScales, page.timeScale ?? 'month'),
      chartType: oneOf(Array.isArray(page.charts) ? page.charts : []),
    }),
  ) as unknown as UrlFilters<View & z.output<Own>>;
}

function Controls<Own extends z.ZodObject, Row>(props: {
  page: PageDescription<Own, Row>;
  values: View & z.output<Own>;
  set: (changes: Partial<View>) => void;
}): ReactElement {
  const { page, values, set } = props;
  const { analysis, timeScales, charts, measures } = page;
  return (
    <>
      {measures && (
        <InlineSelect
          label="Show"
          labels={measures}
          value={values.measure ?? ''}
          onChange={(measure) => set({ measure })}
        />
      )}
      <InlineSelect
        label="Group by"
        labels={analysis.groupings}
        ruledOut={page.ruledOut?.(values)}
        value={values.groupBy}
        onChange={(groupBy) => set({ groupBy })}
      />
      {values.chartType !== 'pie' && (
        <InlineSelect
          label="Time scale"
          labels={pickFields(timeScaleLabels, timeScales)}
          value={values.timeScale}
          onChange={(timeScale) => set({ timeScale })}
        />
      )}
      {Array.isArray(charts) && charts.length > 1 && (
        <InlineSelect
          label="Chart"
          labels={pickFields(analysisChartLabels, charts)}
          value={values.chartType}
          onChange={(chartType) => set({ chartType })}
        />
      )}
    </>
  );
}

/** A pick belongs to the filters that it was made under. */
function usePick(input: object): [Picked, (picked: Picked) => void] {
  const [pick, setPick] = useState<Picked & { under?: string }>({});
  const under = JSON.stringify(input);
  return [pick.under === under ? pick : {}, (picked) => setPick({ ...picked, under })];
}

function AnalysisPage<Own extends z.ZodObject, Row extends { id: string }>({
  page,
}: {
  page: PageDescription<Own, Row>;
}): ReactElement {
  const workplace = useWorkplace();
  const { analysis, charts, Extra, Toolbar } = page;
  const filters = useView(page);
  const { values, reset } = filters;
  const set = filters.set as (changes: Partial<View>) => void;
  const { location, dates, groupBy, timeScale, chartType } = values;
  const own = page.own.parse(values);
  const place = placesIn(location, workplace);
  const input = { ...page.inputFor(own, datesIn(dates, workplace, location.facilityId)), ...place, groupBy, timeScale };

  const [{ group, column }, setPicked] = usePick(input);
  const picked = { ...input, pickedGroup: group, pickedColumn: column };
  const paging = useScrolling(picked);
  const answer = steady(useQuery(analysis.page, { ...picked, ...paging.asked }), paging);
  const summary = answer.data?.summary;
  const { fields, chips } = choiceFilters(page.useChoices(own, groupBy), own, set as (changes: object) => void);
  const { dialogs, ...table } = page.useDetails();
  const [build, managing] = [useExport(analysis.workbook, input, 'xlsx'), useDialog('resident-days')];
  const detailsTop = useRef<HTMLDivElement>(null);

  const [groupLabel = '', [, counts]] = [analysis.groupings[groupBy], analysis.counts];
  const pickedWords = [
    [...(summary?.groups ?? []), ...(summary?.apart ?? [])].find(({ key }) => key === group)?.label,
    summary?.columns.find(({ key }) => key === column)?.label,
  ].filter(Boolean);
  function pick(next: Picked): void {
    setPicked(next);
    detailsTop.current?.scrollIntoView({ block: 'center' });
  }

  return (
    <Stack gap="xs">
      <BackLink to="/analysis">All analyses</BackLink>
      <Page
        title={analysis.title}
        actions={<ExportButton what={analysis.title} build={build} disabled={!summary?.groups.length} />}
      >
        {Toolbar && <Toolbar />}
        <FilterBar
          onReset={reset}
          location={{ value: location, onChange: (choice) => set({ location: choice }) }}
          chips={chips}
          more={fields}
        >
          <DateRangeFilter
            label={page.dateLabel(own)}
            value={dates}
            facilityId={location.facilityId}
            onChange={(choice) => set({ dates: choice })}
          />
        </FilterBar>
        <ReportNotices facilityIds={place.facilityIds} />
        <Notices notices={summary?.notices} />
        <GraphSection
          summary={{ ...answer, data: summary }}
          counts={counts}
          controls={Array.isArray(charts) && <Controls page={page} values={values} set={set} />}
          chartOf={(data) =>
            Array.isArray(charts) ? summaryChart(data, chartType, groupLabel, analysis.counts) : charts(data, workplace)
          }
          bySite={!Array.isArray(charts) || groupBy === 'infectionSite'}
          withControlChart={page.withControlChart}
          onPick={pick}
        />
        {summary && (
          <Section
            title="Summary"
            actions={
              page.measures && (
                <Button variant="default" onClick={() => managing.open(true)}>
                  Manage Resident Days
                </Button>
              )
            }
          >
            <Loaded query={answer} what="the summary">
              {() =>
                summary.groups.length + summary.apart.length > 0 && (
                  <SummaryTable summary={summary} groupLabel={groupLabel} onPick={pick} />
                )
              }
            </Loaded>
            <Method label="How it is worked out" method={analysis.method} />
          </Section>
        )}
        {Extra && <Extra input={input} />}
        {answer.data && (
          <Section
            title={`Analysis Details - Total: ${answer.data.details.totalElements}`}
            actions={
              pickedWords.length > 0 && (
                <Button
                  variant="light"
                  radius="xl"
                  fz="sm"
                  rightSection={<IconX size={16} />}
                  aria-label={`${pickedWords.join(', ')}: show all`}
                  onClick={() => setPicked({})}
                >
                  {pickedWords.join(', ')}
                </Button>
              )
            }
          >
            <div ref={detailsTop} className="no-print" style={{ marginBottom: -16 }} />
            <Loaded query={answer} what="the details">
              {({ details }) => (
                <PagedTable
                  {...table}
                  label="Analysis details"
                  page={details}
                  paging={paging}
                  empty={<Empty title="No records">Nothing matches these filters.</Empty>}
                />
              )}
            </Loaded>
          </Section>
        )}
        {dialogs}
        {managing.subject && <ResidentDaysDialog location={location} dialog={managing} />}
      </Page>
    </Stack>
  );
}

export function describePage<Own extends z.ZodObject, Row extends { id: string }>(
  page: PageDescription<Own, Row>,
): ComponentType {
  return () => <AnalysisPage page={page} />;
}
