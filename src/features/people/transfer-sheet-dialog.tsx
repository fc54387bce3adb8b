import { Button, Group, Modal, Stack, Text } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { useState, type ReactElement } from 'react';
import { useExport } from '../../device/hooks/use-export';
import { useQuery } from '../../device/hooks/use-query';
import { transferSheet, transferSheetExport } from '../../domain/moves/transfer-sheet';
import { fullName } from '../../domain/people/person';
import type { PersonRow } from '../../domain/people/person-row';
import { ExportButton } from '../../ui/files/export-button';
import { Offer } from '../../ui/layout/offer';
import { Loaded } from '../../ui/layout/query-states';
import { RowButton } from '../../ui/tables/row-buttons';
import { Panel } from './panel';

interface Props {
  person: PersonRow;
  onClose: () => void;
}

/** Shows what the sheet will say, so that a gap is seen before it is printed. */
function TransferSheetDialog({ person, onClose }: Props): ReactElement {
  const sheet = useQuery(transferSheet, { id: person.id });
  const build = useExport(transferSheetExport, { id: person.id }, 'pdf');
  const fullScreen = useMediaQuery('(max-width: 36em)');
  return (
    <Modal opened title={`Transfer sheet: ${fullName(person)}`} size="xl" fullScreen={fullScreen} onClose={onClose}>
      <Loaded query={sheet} what="the transfer sheet">
        {({ sections }) => (
          <div>
            {sections.map(({ title, entries, instead }) => (
              <Panel key={title} title={title}>
                <Stack gap={4} py={10} style={{ overflowWrap: 'anywhere' }}>
                  {instead && <Text c="dimmed">{instead}</Text>}
                  {entries.map(({ name, detail }, at) => (
                    <Text key={at}>
                      <b>{name}</b> {detail}
                    </Text>
                  ))}
                </Stack>
              </Panel>
            ))}
          </div>
        )}
      </Loaded>
      <Group justify="flex-end" gap="xs" className="dialog-footer">
        <Button variant="default" onClick={onClose}>
          Close
        </Button>
        <ExportButton label="PDF to print" format="pdf" what="the transfer sheet" build={build} />
      </Group>
    </Modal>
  );
}

export function TransferSheetButton({ person }: { person: PersonRow }): ReactElement {
  const [shown, setShown] = useState(false);
  return (
    <>
      <RowButton onClick={() => setShown(true)}>Transfer Sheet</RowButton>
      {shown && <TransferSheetDialog person={person} onClose={() => setShown(false)} />}
    </>
  );
}

export function TransferSheetOffer({ person }: { person: PersonRow }): ReactElement {
  return (
    <Offer>
      <Group justify="space-between" gap="xs">
        <Text size="sm" flex="1 1 220px">
          Going to hospital or another home? Send their precautions, organisms and antibiotics with them, on one page.
        </Text>
        <TransferSheetButton person={person} />
      </Group>
    </Offer>
  );
}
