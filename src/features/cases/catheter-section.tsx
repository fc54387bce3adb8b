import { SimpleGrid, Stack } from '@mantine/core';
import type { ReactElement } from 'react';
import { useQuery } from '../../device/hooks/use-query';
import { placeGroupings } from '../../domain/analysis/groups';
import { showInterval } from '../../domain/analysis/summary-tables';
import type { CatheterFigures, CatheterUse, CatheterUti } from '../../domain/cases/catheter-use';
import { catheterUseQuery } from '../../domain/cases/catheter-queries';
import {
  byPeriod,
  byPlace,
  CATHETER_METHOD,
  howCounted,
  placeHeading,
  showRate,
  showUtilisation,
  type LabelledFigures,
} from '../../domain/cases/catheter-tables';
import { pageOf } from '../../domain/core/paging';
import { counted } from '../../domain/reports/chart';
import { showCount } from '../../domain/text/count';
import { useDialog } from '../../ui/forms/drafts';
import { Figure } from '../../ui/layout/figure';
import { Hint, Section } from '../../ui/layout/page';
import { Loaded } from '../../ui/layout/query-states';
import { PagedTable, useShowMore } from '../../ui/tables/paged-table';
import { Table } from '../../ui/tables/table';
import { showDate, useWorkplace } from '../../ui/workplace';
import { Method, Notices } from '../analysis';
import { PersonCell } from '../person-controls';
import { CaseDialog } from './case-dialog';

function Headline({ total }: { total: CatheterFigures }): ReactElement {
  const { catheterDays, residentDays, infections, interval } = total;
  return (
    <SimpleGrid cols={{ base: 1, xs: 3 }} spacing="sm">
      <Figure label="Catheter-associated UTI" value={showRate(total)} note="Per 1,000 catheter days">
        <Hint>{`${counted(infections, 'case')}${interval ? `, 95%: ${showInterval(total)}` : ''}`}</Hint>
      </Figure>
      <Figure label="Catheter days" value={showCount(catheterDays)} note="Indwelling urethral" />
      <Figure
        label="Utilisation ratio"
        value={showUtilisation(total)}
        note={`Of ${counted(residentDays, 'resident day')}`}
      />
    </SimpleGrid>
  );
}

function Figures({ heading, rows }: { heading: string; rows: LabelledFigures[] }): ReactElement | null {
  // One row would only repeat the headline.
  if (rows.length < 2) return null;
  return (
    <Table
      label={`Catheters by ${heading.toLowerCase()}`}
      rows={rows}
      rowKey={({ label }) => label}
      columns={[
        { title: heading, wrapAt: 130, cell: ({ label }) => label },
        { title: 'Catheter Days', numeric: true, cell: ({ catheterDays }) => showCount(catheterDays) },
        {
          title: 'Utilisation',
          numeric: true,
          cell: showUtilisation,
          detail: ({ residentDays }) => `of ${showCount(residentDays)}`,
        },
        { title: 'CAUTIs', numeric: true, cell: ({ infections }) => showCount(infections) },
        { title: 'Per 1,000', numeric: true, cell: showRate, detail: showInterval },
      ]}
    />
  );
}

function Utis({ cases }: Pick<CatheterUse, 'cases'>): ReactElement {
  const workplace = useWorkplace();
  const editing = useDialog<string>('catheter-case');
  const { unit } = placeGroupings(workplace.places);
  const paging = useShowMore();
  // Those that need a second look come first.
  const inOrder = cases.toSorted((a, b) => Number(b.disagrees) - Number(a.disagrees));
  return (
    <>
      <PagedTable<CatheterUti>
        label="Catheter UTIs"
        page={pageOf(inOrder, paging.asked, (each) => each)}
        paging={paging}
        onOpen={({ id }) => editing.open(id)}
        columns={[
          { title: 'Name', cell: ({ id, person }) => <PersonCell person={person} onOpen={() => editing.open(id)} /> },
          { title: 'Onset Date', cell: (row) => showDate(workplace, row.onsetDate), detail: (row) => unit(row).label },
          { title: 'In the CAUTI Rate', wrapAt: 130, cell: howCounted, detail: ({ infectionType }) => infectionType },
        ]}
      />
      {editing.subject && <CaseDialog key={editing.subject} caseId={editing.subject} dialog={editing} />}
    </>
  );
}

export function CatheterSection({ input }: { input: { groupBy?: string } }): ReactElement | null {
  const answer = useQuery(catheterUseQuery, input);
  if (answer.data?.use === null) return null;
  return (
    <Section title="Urinary Catheters" collapsible>
      <Loaded query={answer} what="the catheter figures">
        {({ use }) =>
          use && (
            <Stack>
              <Headline total={use.totals.total} />
              <Notices notices={use.notices} />
              <Figures heading="Period" rows={byPeriod(use)} />
              <Figures heading={placeHeading(input.groupBy)} rows={byPlace(use)} />
              <Utis cases={use.cases} />
            </Stack>
          )
        }
      </Loaded>
      <Method label="How the catheter figures are worked out" method={CATHETER_METHOD} />
    </Section>
  );
}
