import { Button, Stack, Text } from '@mantine/core';
import { IconRefresh } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { describeOutbox, type DescribedEntry } from '../../device/describe-outbox';
import { useStored } from '../../device/hooks/use-stored';
import { syncNow } from '../../device/keep-in-sync';
import { useSession } from '../../device/session';
import { useDialog } from '../../ui/forms/drafts';
import { Page, Section } from '../../ui/layout/page';
import { Table } from '../../ui/tables/table';
import { showInstant, useWorkplace } from '../../ui/workplace';
import { DeviceSection } from './device-section';
import { EditEntryDialog } from './edit-entry-dialog';
import { KeptFacilities } from './kept-facilities';
import { RefusedEntry } from './refused-entry';
import { UnreadNotice } from './unread-notice';

function progressOf({ standsAt, failures }: DescribedEntry): string {
  if (standsAt === 'held') return 'Waits behind an entry that needs attention';
  if (standsAt === 'delivered') return 'Sent; confirming';
  return failures > 0 ? `Not sent yet; ${failures === 1 ? '1 try' : `${failures} tries`} failed` : 'Not sent yet';
}

export function SyncPage(): ReactElement {
  const workplace = useWorkplace();
  const { account } = useSession();
  const outbox = useStored(() => describeOutbox(account), [account]);
  const dialog = useDialog<string>('edit-entry');
  const editing = outbox?.refused.find(({ id }) => id === dialog.subject);

  return (
    <Page
      title="Sync"
      actions={
        <Button leftSection={<IconRefresh size={18} />} onClick={syncNow}>
          Sync now
        </Button>
      }
    >
      <UnreadNotice />
      {outbox && outbox.refused.length > 0 && (
        <Section
          title="Needs attention"
          note="The server did not accept these. They count in no figure until you decide."
        >
          <Stack>
            {outbox.refused.map((entry) => (
              <RefusedEntry key={entry.id} entry={entry} onEdit={() => dialog.open(entry.id)} />
            ))}
          </Stack>
        </Section>
      )}
      {outbox && (
        <Section
          title="Waiting"
          note={
            outbox.others[0] &&
            `${outbox.others.length + outbox.unlisted} since ${showInstant(workplace, outbox.others[0].enteredAt)}`
          }
        >
          <Table
            label="Waiting entries"
            rows={outbox.others}
            columns={[
              { title: 'Entry', cell: (entry) => entry.title, wrapAt: 160 },
              { title: 'Saved', cell: (entry) => showInstant(workplace, entry.enteredAt) },
              { title: 'Progress', cell: progressOf, wrapAt: 140 },
            ]}
            empty={<Text c="dimmed">Nothing is waiting to be sent.</Text>}
          />
          {outbox.unlisted > 0 && <Text c="dimmed">And {outbox.unlisted} more.</Text>}
        </Section>
      )}
      <DeviceSection />
      <KeptFacilities />
      {editing && <EditEntryDialog entry={editing} dialog={dialog} />}
    </Page>
  );
}
