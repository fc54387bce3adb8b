import type { ReactElement } from 'react';
import { z } from 'zod';
import { useExport } from '../../device/hooks/use-export';
import { useQuery } from '../../device/hooks/use-query';
import { precautionRecord } from '../../domain/cases/precaution';
import { groupLabels, GROUPS, type RegisterRow } from '../../domain/register/entry';
import { registerExport } from '../../domain/register/export-register';
import { listRegister } from '../../domain/register/list-register';
import { distinctNames } from '../../domain/text/matching';
import { textOptions } from '../../ui/fields/options';
import { ExportButton } from '../../ui/files/export-button';
import { choiceFilters } from '../../ui/filters/choice-filters';
import { FilterBar, SearchField } from '../../ui/filters/filter-bar';
import { locationChoice, placesIn } from '../../ui/filters/location-choice';
import { filterOf, useUrlFilters } from '../../ui/filters/use-url-filters';
import { useDialog } from '../../ui/forms/drafts';
import { Offer } from '../../ui/layout/offer';
import { PrintButton } from '../../ui/layout/on-paper';
import { Page, Section } from '../../ui/layout/page';
import { Empty } from '../../ui/layout/query-states';
import { LoadedTable, useScrolling } from '../../ui/tables/paged-table';
import { useWorkplace } from '../../ui/workplace';
import { ReportNotices, useRecordMark } from '../notices';
import { PersonDialog } from '../people';
import { GroupCounts } from './group-counts';
import { RegisterCard, registerColumns } from './register-columns';

const filterSchema = z.object({
  location: locationChoice,
  group: z.enum(GROUPS).nullable().catch(null),
  organisms: filterOf.texts,
});

export function RegisterPage(): ReactElement {
  const workplace = useWorkplace();
  const { values, set, bind, reset, typed, setTyped } = useUrlFilters(filterSchema);
  const { location, group, organisms } = values;
  const filter = { ...placesIn(location, workplace), group: group ?? undefined, organisms, name: typed };
  const paging = useScrolling(filter);
  const register = useQuery(listRegister, { ...filter, ...paging.asked });
  const [buildWorkbook, buildPdf] = [
    useExport(registerExport, filter, 'xlsx'),
    useExport(registerExport, filter, 'pdf'),
  ];
  const [person, mark] = [useDialog<string>('register-person'), useRecordMark(precautionRecord)];

  const { counts, totalElements, organisms: carried = [], unjudged = [], barrierId = null } = register.data ?? {};
  const options = textOptions(distinctNames([...carried, ...organisms]));
  const { fields, chips } = choiceFilters([{ name: 'organisms', label: 'Organism', options }], values, set);
  const shared = { barrierId, mark, withFacility: filter.facilityIds.length > 1 };
  const open = ({ id }: RegisterRow): void => person.open(id);

  return (
    <Page
      title="Register"
      actions={
        <>
          <PrintButton />
          <ExportButton what="Register" build={buildWorkbook} />
          <ExportButton label="Export PDF" format="pdf" what="Register" build={buildPdf} />
        </>
      }
    >
      <GroupCounts counts={counts} {...bind('group')} />
      <FilterBar
        onReset={reset}
        location={bind('location')}
        chips={[...(group ? [{ label: groupLabels[group], remove: () => set({ group: null }) }] : []), ...chips]}
        more={fields}
      >
        <SearchField label="Search by name, room or flag" value={typed} onChange={setTyped} />
      </FilterBar>
      <ReportNotices facilityIds={filter.facilityIds} />
      {unjudged.length > 0 && (
        <Offer>
          Wardlight cannot tell whether Enhanced Barrier is indicated for {unjudged.join(', ')}. An administrator can
          say what an organism counts as, under Setup, Pick Lists.
        </Offer>
      )}
      <Section title={`Total: ${totalElements ?? '…'}`} note="In room order">
        <LoadedTable
          query={register}
          what="the register"
          label="Register"
          paging={paging}
          onOpen={open}
          columns={registerColumns(shared, open)}
          card={(row) => <RegisterCard row={row} {...shared} />}
          cardIsWhole
          empty={
            group || typed || organisms.length > 0 ? (
              <Empty title="Nobody matches">Change the search or filters.</Empty>
            ) : (
              <Empty title="Nobody is on the register">
                To add someone, open them under Residents, and give them a flag or a precaution.
              </Empty>
            )
          }
        />
      </Section>
      {person.subject && <PersonDialog personId={person.subject} dialog={person} />}
    </Page>
  );
}
