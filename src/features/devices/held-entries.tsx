import { Button, Group, Paper, Stack, Text, Title } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { useServerAction, useServerQuery } from '../../device/hooks/use-server';
import { decideHeldEntry, listHeldEntries, type HeldEntry } from '../../domain/devices/device-calls';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { Facts } from '../../ui/facts';
import { notifyNotSaved, notifySaved } from '../../ui/notify';
import { Section } from '../../ui/page';
import { Loaded } from '../../ui/query-states';
import { showInstant, useWorkplace } from '../../ui/workplace';

export function HeldEntries(): ReactElement {
  const workplace = useWorkplace();
  const held = useServerQuery(listHeldEntries, {});
  const decide = useServerAction(decideHeldEntry);
  const [rejecting, setRejecting] = useState<HeldEntry>();
  const reviewable = held.data?.content.filter((entry) => entry.reviewable) ?? [];

  /** In order, and stopping at a refusal: later entries may rest on it. */
  async function accept(entries: HeldEntry[]): Promise<void> {
    for (const { id } of entries) await decide({ id, decision: 'accepted' });
    notifySaved(entries.length === 1 ? 'Accepted' : `${entries.length} accepted`);
  }

  return (
    <Section
      title="Taken in for review"
      note={held.data?.totalElements ? `${held.data.totalElements}, in no figure until accepted` : undefined}
      actions={
        reviewable.length > 1 && (
          <Button variant="default" onClick={() => void accept(reviewable).catch(notifyNotSaved)}>
            Accept these {reviewable.length}
          </Button>
        )
      }
    >
      <Loaded query={held} what="work taken in for review">
        {({ content }) => (
          <Stack gap="xs">
            {content.length === 0 && (
              <Text c="dimmed">Nothing. Unsent work from a revoked device or a deactivated account waits here.</Text>
            )}
            {content.map((entry) => (
              <Paper key={entry.id} component="article" aria-label={entry.title} withBorder p="sm">
                <Group justify="space-between" mb="xs">
                  <div>
                    <Title order={3} size="h5">
                      {entry.title}
                    </Title>
                    <Text c="dimmed" size="sm">
                      Saved by {entry.author} on {showInstant(workplace, entry.enteredAt)}, on device{' '}
                      {entry.deviceId.slice(0, 8)}
                    </Text>
                  </div>
                  <Group gap="xs">
                    <Button disabled={!entry.reviewable} onClick={() => void accept([entry]).catch(notifyNotSaved)}>
                      Accept
                    </Button>
                    <Button variant="default" disabled={!entry.reviewable} onClick={() => setRejecting(entry)}>
                      Reject
                    </Button>
                  </Group>
                </Group>
                {entry.reviewable ? (
                  <Facts size="sm" facts={entry.typed} />
                ) : (
                  <Text size="sm">Only someone with its author's rights and facilities can review this.</Text>
                )}
              </Paper>
            ))}
          </Stack>
        )}
      </Loaded>
      {rejecting && (
        <ConfirmDialog
          title="Reject this entry?"
          confirmLabel="Reject it"
          onClose={() => setRejecting(undefined)}
          onConfirm={() => void decide({ id: rejecting.id, decision: 'rejected' }).catch(notifyNotSaved)}
        >
          “{rejecting.title}” will never take effect.
        </ConfirmDialog>
      )}
    </Section>
  );
}
