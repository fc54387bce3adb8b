import { Button, Group, Modal, Stack, Text } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { useState, type ReactElement } from 'react';
import { useExport } from '../../device/hooks/use-export';
import { useQuery } from '../../device/hooks/use-query';
import { transferSheet, transferSheetExport } from '../../domain/moves/transfer-sheet';
import { fullName } from '../../domain/people/person';
import type { PersonRow } from '../../domain/people/person-row';
import { ExportButton } from '../../ui/files/export-button';
import type { Dialog } from '../../ui/forms/drafts';
import { Offer } from '../../ui/layout/offer';
import { Loaded } from '../../ui/layout/query-states';
import { Panel } from './panel';

interface Props {
  person: PersonRow;
  dialog: Pick<Dialog, 'close'>;
}

/** Shows what the sheet will say, so that a gap is seen before it is printed. */
export function TransferSheetDialog({ person, dialog }: Props): ReactElement {
  const sheet = useQuery(transferSheet, { id: person.id });
  const build = useExport(transferSheetExport, { id: person.id }, 'pdf');
  const fullScreen = useMediaQuery('(max-width: 36em)');
  return (
    <Modal
      opened
      title={`Transfer sheet: ${fullName(person)}`}
      size="xl"
      fullScreen={fullScreen}
      onClose={dialog.close}
    >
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
        <Button variant="default" onClick={dialog.close}>
          Close
        </Button>
        <ExportButton label="PDF to print" format="pdf" what="the transfer sheet" build={build} />
      </Group>
    </Modal>
  );
}

export function TransferSheetOffer({ person }: { person: PersonRow }): ReactElement {
  const [shown, setShown] = useState(false);
  return (
    <>
      <Offer label="Transfer Sheet" onTake={() => setShown(true)}>
        Going to hospital or another home? Send their precautions, organisms and antibiotics with them, on one page.
      </Offer>
      {shown && <TransferSheetDialog person={person} dialog={{ close: () => setShown(false) }} />}
    </>
  );
}
