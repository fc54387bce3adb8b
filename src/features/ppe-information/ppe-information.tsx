import { Button, Group, List, Modal, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconInfoCircle } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useExport } from '../../device/hooks/use-export';
import { useQuery } from '../../device/hooks/use-query';
import { ppeInformation } from '../../domain/ppe/information';
import { ExportButton } from '../../ui/files/export-button';
import { Facts } from '../../ui/layout/facts';
import { Part } from '../../ui/layout/page';
import { Loaded } from '../../ui/layout/query-states';

const asText = (cell: unknown): string => (typeof cell === 'string' ? cell : ' ');

function Sheet(): ReactElement {
  const [sheet, build] = [useQuery(ppeInformation, {}), useExport(ppeInformation, {}, 'pdf')];
  return (
    <Loaded query={sheet} what="the PPE steps">
      {({ details, tables, notes }) => (
        <Stack>
          <Group justify="space-between">
            <Text c="dimmed" flex="1 1 240px">
              {details.at(-1)}
            </Text>
            <ExportButton label="Download PDF" format="pdf" what="PPE Information" build={build} />
          </Group>
          {tables.map(({ title, rows }) => (
            <Part key={title} title={title}>
              <Facts size="sm" facts={rows.map(([step, how]) => [asText(step), asText(how)])} />
            </Part>
          ))}
          <List size="sm">
            {notes.map((note) => (
              <List.Item key={note}>{note}</List.Item>
            ))}
          </List>
        </Stack>
      )}
    </Loaded>
  );
}

export function PpeInformation(): ReactElement {
  const [opened, { open, close }] = useDisclosure();
  return (
    <>
      <Button variant="default" leftSection={<IconInfoCircle size={18} />} onClick={open}>
        PPE Information
      </Button>
      {opened && (
        <Modal opened title="PPE Information" size="lg" onClose={close}>
          <Sheet />
        </Modal>
      )}
    </>
  );
}
