import { Badge, Button, Checkbox, Group, Text, Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { useExport } from '../../device/hooks/use-export';
import { useQuery } from '../../device/hooks/use-query';
import { counted } from '../../domain/core/chart';
import type { BuildReport } from '../../domain/core/report';
import { lineListExport } from '../../domain/outbreaks/exports';
import { LINE_COLUMNS, lineList, markLineListSent, withDates, type Line } from '../../domain/outbreaks/line-list';
import type { OutbreakRow } from '../../domain/outbreaks/outbreak-row';
import { ExportButton } from '../../ui/export-button';
import { saveAndTell } from '../../ui/notify';
import { Offer } from '../../ui/offer';
import { Part, Section } from '../../ui/page';
import { Empty, Loaded } from '../../ui/query-states';
import { Table } from '../../ui/table';
import { useDraftState } from '../../ui/use-draft-state';
import { showInstant, todayAt, useWorkplace } from '../../ui/workplace';
import { mayManage } from './may-manage';

const WIDTHS: Partial<Record<(typeof LINE_COLUMNS)[number], number>> = {
  Symptoms: 180,
  Specimen: 140,
  Result: 140,
  Vaccination: 160,
  Outcome: 170,
};

function Lines({ title, lines, names }: { title: string; lines: Line[]; names: boolean }): ReactElement | null {
  const { dateFormat } = useWorkplace().settings;
  return lines.length === 0 ? null : (
    <Part title={title}>
      <Table
        label={`${title} line list`}
        rows={lines}
        rowKey={({ id }) => id}
        columns={[
          { title: 'Case', cell: (line) => <b>{line.caseNumber}</b> },
          { title: 'Name', hidden: !names, cell: (line) => line.name },
          {
            title: 'Since Last List',
            wrapAt: 120,
            cell: ({ change }) => (change === 'New' ? <Badge color="orange">New</Badge> : change),
          },
          ...LINE_COLUMNS.slice(1).map((column) => ({
            title: column === 'Room' && title === 'Staff' ? 'Unit, Position' : column,
            wrapAt: WIDTHS[column],
            cell: ({ values }: Line) => withDates(values?.[column] ?? '', dateFormat),
          })),
        ]}
      />
    </Part>
  );
}

export function LineListSection({ outbreak }: { outbreak: OutbreakRow }): ReactElement {
  const workplace = useWorkplace();
  const { id, facilityId } = outbreak;
  const [list, markSent] = [useQuery(lineList, { id }), useCommand(markLineListSent)];
  const [names, { toggle }] = useDisclosure();
  const [workbook, pdf] = [
    useExport(lineListExport, { id, names }, 'xlsx'),
    useExport(lineListExport, { id, names }, 'pdf'),
  ];
  // What is marked as sent is what left in a file, whatever has changed since.
  const exported = useDraftState<{ lines?: Line[] }>(`line-list ${id}`, {});
  const noting =
    (build: BuildReport): BuildReport =>
    async (options) => {
      const lines = list.data?.lines;
      const made = await build(options);
      exported.change({ lines });
      return made;
    };
  async function send(shown: Line[]): Promise<void> {
    await markSent({ id, lines: exported.latest().lines ?? shown });
    exported.change({ lines: undefined });
  }
  const file = { what: 'the line list', disabled: !list.data?.lines.length };
  const fileName = `Line List ${todayAt(workplace, facilityId)}`;
  return (
    <Section
      title="Line List for Public Health"
      actions={
        <>
          <ExportButton {...file} label="Excel" fileName={`${fileName}.xlsx`} build={noting(workbook)} offerPassword />
          <ExportButton {...file} label="PDF" fileName={`${fileName}.pdf`} build={noting(pdf)} />
        </>
      }
    >
      <Loaded query={list} what="the line list">
        {({ lines, lastSent, unseenStaff }) => {
          const changes = lines.filter(({ change }) => change !== null).length;
          return (
            <Stack>
              <Group justify="space-between" gap="xs">
                <Text flex="1 1 220px">
                  {lastSent
                    ? `Last sent ${showInstant(workplace, lastSent, facilityId)}. ${counted(changes, 'case has', 'cases have')} changed since.`
                    : 'No list has been marked as sent.'}
                </Text>
                <Checkbox label="Include names" checked={names} onChange={toggle} />
                <Button
                  variant="default"
                  disabled={lines.length === 0 || !mayManage(workplace, outbreak)}
                  onClick={() => saveAndTell(send(lines), 'Line list marked as sent')}
                >
                  Mark as sent
                </Button>
              </Group>
              {unseenStaff > 0 && (
                <Offer>This list leaves out {counted(unseenStaff, 'staff case')} that your account cannot see.</Offer>
              )}
              {lines.length === 0 && <Empty title="No cases yet">Each linked case gets a number here.</Empty>}
              <Lines title="Residents" names={names} lines={lines.filter((line) => line.personType === 'Client')} />
              <Lines title="Staff" names={names} lines={lines.filter((line) => line.personType === 'Staff')} />
            </Stack>
          );
        }}
      </Loaded>
    </Section>
  );
}
