import { SimpleGrid, Stack, Text } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { z } from 'zod';
import { useExport } from '../../device/hooks/use-export';
import { useQuery } from '../../device/hooks/use-query';
import { can } from '../../domain/core/rights';
import { fullName } from '../../domain/people/person';
import { counted } from '../../domain/reports/chart';
import { compareNaturally } from '../../domain/text/matching';
import { treatmentRights } from '../../domain/treatments/rights';
import {
  measureLabels,
  stewardship,
  STEWARDSHIP_NOTES,
  type Course,
  type Measure,
  type ProviderTally,
} from '../../domain/treatments/stewardship';
import { timeOutReport } from '../../domain/treatments/time-out-report';
import { isOwed, treatmentRecord } from '../../domain/treatments/treatment';
import { InlineSelect } from '../../ui/fields/inline-select';
import { ExportButton } from '../../ui/files/export-button';
import { dateChoice, DateRangeFilter, datesIn } from '../../ui/filters/date-range-filter';
import { FilterBar } from '../../ui/filters/filter-bar';
import { locationChoice, placesIn } from '../../ui/filters/location-choice';
import { useUrlFilters } from '../../ui/filters/use-url-filters';
import { useDialog } from '../../ui/forms/drafts';
import { Figure } from '../../ui/layout/figure';
import { Hint, Page, Section } from '../../ui/layout/page';
import { Empty, Loaded } from '../../ui/layout/query-states';
import type { Column } from '../../ui/tables/columns';
import { PagedTable, steady, useScrolling } from '../../ui/tables/paged-table';
import { RowButton } from '../../ui/tables/row-buttons';
import { Table } from '../../ui/tables/table';
import { mayAt, useWorkplace } from '../../ui/workplace';
import { ReportNotices, useRecordMark } from '../notices';
import { PersonCell, RoomNow } from '../person-controls';
import { CourseCard } from './course-card';
import { TimeOutDialog, type TimeOutSubject } from './time-out-dialog';
import { treatmentColumns } from './treatment-columns';
import { TreatmentDialog } from './treatment-dialog';

const MEASURES = Object.keys(measureLabels) as [Measure];
const filterSchema = z.object({
  location: locationChoice,
  dates: dateChoice.catch('Last 90 Days'),
  measure: z.enum(MEASURES).catch('starts'),
});

const tallyColumns = (overall: ProviderTally): Column<ProviderTally>[] => [
  { title: 'Provider', cell: (row) => row.provider, total: overall.provider },
  ...MEASURES.map((measure) => ({
    title: measureLabels[measure],
    numeric: true,
    wrapAt: 70,
    cell: (row: ProviderTally) => row[measure],
    total: overall[measure],
  })),
];

function noteOn(measure: Measure, { starts }: ProviderTally): string {
  if (measure === 'starts') return 'New courses in these dates';
  return `of ${counted(starts, 'start')}${measure === 'overdue' ? ', running or ended' : ''}`;
}

function providerLabels(chosen: string, tallies: ProviderTally[]): Record<string, string> {
  const names = [chosen || [], tallies.map((row) => row.provider)].flat();
  return { '': 'All', ...Object.fromEntries(names.map((name) => [name, name])) };
}

export function StewardshipPage(): ReactElement {
  const workplace = useWorkplace();
  const navigate = useNavigate();
  const { values, bind, reset } = useUrlFilters(filterSchema);
  const { location, dates, measure } = values;
  const [provider, setProvider] = useState('');
  const { from: start, to: end } = datesIn(dates, workplace, location.facilityId);
  const filter = { ...placesIn(location, workplace), start, end };
  const paging = useScrolling({ ...filter, measure, provider });
  const report = useQuery(stewardship, { ...filter, measure, provider: provider || undefined, ...paging.asked });
  const [reviewing, mark] = [useDialog<TimeOutSubject>('time-out'), useRecordMark(treatmentRecord)];
  const build = useExport(timeOutReport, filter, 'pdf');

  const editing = useDialog<Course>('treatment with no case');
  const open = (course: Course): void =>
    course.infectionSite ? void navigate('/surveillance', { state: { caseId: course.caseId } }) : editing.open(course);
  const columns: Column<Course>[] = [
    {
      title: 'Name',
      cell: (row) => (
        <PersonCell person={row.person} onOpen={() => open(row)} badges={<RoomNow person={row.person} />} />
      ),
    },
    ...treatmentColumns<Course>(workplace, mark),
    { title: 'Infection Site', cell: (row) => row.infectionSite },
    { title: 'Culture', cell: (row) => row.result },
  ];
  const review = (treatment: Course): ReactElement | false =>
    isOwed(treatment.timeOut) && (
      <RowButton
        disabled={!can(workplace.user, treatmentRights.modify)}
        onClick={() =>
          reviewing.open({ treatment, name: treatment.person ? fullName(treatment.person) : treatment.medication })
        }
      >
        Time-out
      </RowButton>
    );

  const list = {
    columns,
    card: (row: Course) => <CourseCard row={row} mark={mark(row)} />,
    onOpen: open,
    actions: review,
  };

  return (
    <Page
      title="Stewardship"
      actions={<ExportButton label="Antimicrobial Time Out Report" format="pdf" what="Treatments" build={build} />}
    >
      <FilterBar onReset={reset} location={bind('location')}>
        <DateRangeFilter label="Start date" facilityId={location.facilityId} {...bind('dates')} />
      </FilterBar>
      <ReportNotices facilityIds={filter.facilityIds} />
      <Loaded query={steady(report, paging)} what="treatments">
        {({ overall, providers, due, courses }) => (
          <Stack>
            <Section title="Time-outs due" note={`Total: ${due.length}`}>
              <Table
                label="Time-outs due"
                rows={due.toSorted((a, b) => compareNaturally(a.person?.location, b.person?.location))}
                {...list}
                empty={<Text c="dimmed">No running course is waiting for its 48 to 72 hour review.</Text>}
              />
            </Section>
            <SimpleGrid cols={{ base: 2, md: 4 }} spacing="sm" verticalSpacing="sm">
              {MEASURES.map((each) => (
                <Figure
                  key={each}
                  label={measureLabels[each]}
                  value={String(overall[each])}
                  note={noteOn(each, overall)}
                />
              ))}
            </SimpleGrid>
            {providers.length > 0 && (
              <Section title="By prescriber">
                <Table
                  label="By prescriber"
                  rows={providers}
                  rowKey={(row) => row.provider}
                  columns={tallyColumns(overall)}
                />
              </Section>
            )}
            <Hint>{STEWARDSHIP_NOTES.join(' ')}</Hint>
            <Section
              title="Courses"
              actions={
                <>
                  <InlineSelect label="Show" labels={measureLabels} {...bind('measure')} />
                  <InlineSelect
                    label="Provider"
                    labels={providerLabels(provider, providers)}
                    value={provider}
                    onChange={setProvider}
                  />
                </>
              }
            >
              <PagedTable
                label="Courses"
                page={courses}
                paging={paging}
                {...list}
                empty={
                  <Empty title="No courses match">Treatments are recorded on a case, or on a person’s page.</Empty>
                }
              />
            </Section>
          </Stack>
        )}
      </Loaded>
      {reviewing.subject && <TimeOutDialog {...reviewing.subject} dialog={reviewing} />}
      {editing.subject && (
        <TreatmentDialog
          of={editing.subject}
          treatment={editing.subject}
          readOnly={!mayAt(workplace, treatmentRights.modify, editing.subject.facilityId)}
          dialog={editing}
        />
      )}
    </Page>
  );
}
