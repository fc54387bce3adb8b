import { useDebouncedValue } from '@mantine/hooks';
import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { Navigate, useLocation, useNavigate, useSearchParams } from 'react-router-dom';
import { useExport, useExportsUnderWay } from '../../device/hooks/use-export';
import { useQuery } from '../../device/hooks/use-query';
import { casesExport, surveillanceReport } from '../../domain/cases/exports';
import { searchCases } from '../../domain/cases/search-cases';
import { can } from '../../domain/core/rights';
import { caseRights } from '../../domain/people/rights';
import { InlineSelect } from '../../ui/fields/inline-select';
import { ExportButton } from '../../ui/files/export-button';
import { searchWith } from '../../ui/filters/address-filters';
import { ALL_DATES } from '../../ui/filters/date-range-filter';
import { placesIn } from '../../ui/filters/location-choice';
import { useUrlFilters } from '../../ui/filters/use-url-filters';
import { Offer } from '../../ui/layout/offer';
import { Page, Section } from '../../ui/layout/page';
import { Empty } from '../../ui/layout/query-states';
import { LoadedTable, useScrolling } from '../../ui/tables/paged-table';
import { useWorkplace } from '../../ui/workplace';
import { EarlyWarning } from '../early-warning';
import { ReportNotices } from '../notices';
import { MatchesElsewhere } from '../person-controls';
import { CaseFilters } from './case-filters';
import { caseFilterFor, filterSchema, fromDashboard } from './filter-values';
import { useCaseList } from './use-case-list';

const DEBOUNCE_MS = 250;

const sorts = {
  onsetDate: 'Onset date',
  onsetLocation: 'Onset location',
  currentLocation: 'Current location',
  firstName: 'First name',
  lastName: 'Last name',
  created: 'Created',
  updated: 'Updated',
};

/** A link from another screen names its case in the history entry, which keeps it out of the address. */
function useLinkedCase(open: (caseId: string) => void): void {
  const [{ state, search }, navigate] = [useLocation(), useNavigate()];
  const follow = useEffectEvent((caseId: string) => {
    open(caseId);
    void navigate({ search }, { replace: true });
  });
  const { caseId } = (state ?? {}) as { caseId?: string };
  useEffect(() => {
    if (caseId) follow(caseId);
  }, [caseId]);
}

function CaseList(): ReactElement {
  const workplace = useWorkplace();
  const filters = useUrlFilters(filterSchema);
  const list = useCaseList(filters.values.location, !can(workplace.user, caseRights.modify));
  useLinkedCase(list.open);

  const filter = caseFilterFor(filters.values, filters.typed, workplace);
  const [settled] = useDebouncedValue(JSON.stringify(filter), DEBOUNCE_MS);
  const asked = JSON.parse(settled) as typeof filter;
  const paging = useScrolling(asked);
  const cases = useQuery(searchCases, { ...asked, ...paging.asked });
  const buildReport = useExport(surveillanceReport, filter, 'pdf');
  const buildWorkbook = useExport(casesExport, filter, 'xlsx');
  const exporting = useExportsUnderWay(({ count }) => count > 0);
  const { totalElements = 0, openOutsideDates: outside = 0 } = cases.data ?? {};

  return (
    <Page
      title="Infection Surveillance"
      actions={list.buttons}
      toolbar={
        <>
          <ExportButton
            label="Surveillance Report"
            format="pdf"
            what="Infection Cases"
            build={buildReport}
            disabled={totalElements === 0 || exporting}
          />
          <ExportButton what="Infection Cases" build={buildWorkbook} disabled={totalElements === 0} />
        </>
      }
    >
      <EarlyWarning />
      <CaseFilters filters={filters} />
      <ReportNotices facilityIds={filter.facilityIds} />
      {asked.name && cases.data?.totalElements === 0 && (
        <MatchesElsewhere filter={{ name: asked.name, ...placesIn(filters.values.location, workplace) }} />
      )}
      {outside > 0 && (
        <Offer label="Show all dates" onTake={() => filters.set({ dates: ALL_DATES, since: null })}>
          {outside === 1 ? '1 open case lies' : `${outside} open cases lie`} outside these dates.
        </Offer>
      )}
      <Section
        title={`Case Detail - Total: ${cases.data?.totalElements ?? '…'}`}
        actions={<InlineSelect label="Sort" labels={sorts} {...filters.bind('orderBy')} />}
      >
        <LoadedTable
          query={{ ...cases, loading: cases.loading || settled !== JSON.stringify(filter) }}
          {...list.table}
          paging={paging}
          empty={<Empty title="No cases match">Widen the dates or filters, or open one with New Case.</Empty>}
        />
      </Section>
      {list.dialogs}
    </Page>
  );
}

export function SurveillancePage(): ReactElement {
  const handedOver = useSearchParams()[0].get('dashboardFilters');
  return handedOver === null ? (
    <CaseList />
  ) : (
    <Navigate replace to={{ search: searchWith(fromDashboard(handedOver)) }} />
  );
}
