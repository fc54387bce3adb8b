import { Badge, Stack } from '@mantine/core';
import type { ReactElement } from 'react';
import { useExport } from '../../device/hooks/use-export';
import { useQuery } from '../../device/hooks/use-query';
import { describeEntry } from '../../domain/antivirals/entry';
import { unvaccinatedExport } from '../../domain/antivirals/exports';
import {
  describeProtection,
  jobOf,
  stateLabels,
  unvaccinatedStaff,
  type UnvaccinatedRow,
} from '../../domain/antivirals/unvaccinated-staff';
import { ExportButton } from '../../ui/files/export-button';
import { Hint, Part, Section } from '../../ui/layout/page';
import { Empty, Loaded } from '../../ui/layout/query-states';
import { CardLine, CardLines, CardNote } from '../../ui/tables/cards';
import { Table } from '../../ui/tables/table';
import { showDate, useWorkplace } from '../../ui/workplace';
import { PersonCell } from '../person-controls';

const colors = { noRecord: 'yellow', declined: 'gray', recent: 'blue' };

const status = ({ state }: UnvaccinatedRow): ReactElement => <Badge color={colors[state]}>{stateLabels[state]}</Badge>;

export function StaffSection({ outbreakId: id }: { outbreakId: string }): ReactElement {
  const workplace = useWorkplace();
  const lists = useQuery(unvaccinatedStaff, { id });
  const [pdf, workbook] = [useExport(unvaccinatedExport, { id }, 'pdf'), useExport(unvaccinatedExport, { id }, 'xlsx')];
  const facts = (row: UnvaccinatedRow): string =>
    [
      showDate(workplace, row.date),
      describeProtection(row, workplace.settings.dateFormat),
      row.antiviral && describeEntry(row.antiviral, workplace.settings.dateFormat),
    ]
      .filter(Boolean)
      .join(' · ');
  return (
    <Section
      title="Unvaccinated Staff"
      actions={
        Boolean(lists.data?.length) && (
          <>
            <ExportButton label="Staff Excel" what="the unvaccinated staff" build={workbook} />
            <ExportButton label="Staff PDF" format="pdf" what="the unvaccinated staff" build={pdf} />
          </>
        )
      }
    >
      <Loaded query={lists} what="the staff">
        {(vaccines) => (
          <Stack>
            {vaccines.length === 0 && (
              <Empty title="No vaccine to check">Edit the outbreak to name an organism that has a vaccine.</Empty>
            )}
            {vaccines.map(({ vaccine, staff, rows }) => (
              <Part key={vaccine} title={vaccine} note={`${rows.length} of the ${staff} who work in the area`}>
                <Table<UnvaccinatedRow>
                  label={`Staff without ${vaccine} vaccine`}
                  rows={rows}
                  rowKey={({ person }) => person.id}
                  empty={<Hint>{staff > 0 ? 'Each has had this season’s dose.' : 'Add them on the Staff page.'}</Hint>}
                  columns={[
                    { title: 'Name', cell: ({ person }) => <PersonCell person={person} /> },
                    { title: 'Position', wrapAt: 120, cell: jobOf },
                    { title: 'This Season', wrapAt: 200, cell: status, detail: facts },
                  ]}
                  cardIsWhole
                  card={(row) => (
                    <CardLines>
                      <CardLine>
                        {jobOf(row)}
                        {status(row)}
                      </CardLine>
                      <CardNote of={[facts(row)]} />
                    </CardLines>
                  )}
                />
              </Part>
            ))}
          </Stack>
        )}
      </Loaded>
    </Section>
  );
}
