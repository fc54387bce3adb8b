import { Alert, Button, Group, Paper, Stack, Text, Title } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { useServerAction, useServerQuery } from '../../device/hooks/use-server';
import { Problem } from '../../domain/core/problem';
import { decideHeldEntry, listHeldEntries, type HeldEntry } from '../../domain/devices/device-calls';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { Facts } from '../../ui/facts';
import { notifyNotSaved, notifySaved, whyNotSaved } from '../../ui/notify';
import { Section } from '../../ui/page';
import { Loaded } from '../../ui/query-states';
import { showInstant, useWorkplace } from '../../ui/workplace';

const isConflict = (error: unknown): boolean => error instanceof Problem && Boolean(error.details.conflicts);

export function HeldEntries(): ReactElement {
  const workplace = useWorkplace();
  const held = useServerQuery(listHeldEntries, {});
  const decide = useServerAction(decideHeldEntry);
  const [rejecting, setRejecting] = useState<HeldEntry>();
  const reviewable = held.data?.content.filter((entry) => entry.reviewable) ?? [];

  const [failures, setFailures] = useState<Record<number, unknown>>({});

  /** In order, because later entries may rest on earlier ones. One that fails says why on its own card. */
  async function accept(entries: HeldEntry[], overwrite = false): Promise<void> {
    let accepted = 0;
    for (const { id } of entries) {
      await decide({ id, decision: 'accepted', overwrite }).then(
        () => (accepted += 1),
        (error: unknown) => setFailures((earlier) => ({ ...earlier, [id]: error })),
      );
    }
    notifySaved(`${accepted} of ${entries.length} accepted`);
  }

  return (
    <Section
      title="Taken in for review"
      note={held.data?.totalElements ? `${held.data.totalElements}, in no figure until accepted` : undefined}
      actions={
        reviewable.length > 1 && (
          <Button variant="default" onClick={() => void accept(reviewable)}>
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
                <Stack gap="xs">
                  <div>
                    <Title order={3} size="h5">
                      {entry.title}
                    </Title>
                    <Text c="dimmed" size="sm">
                      Saved by {entry.author} on {showInstant(workplace, entry.enteredAt)}, on device{' '}
                      {entry.deviceId.slice(0, 8)}
                    </Text>
                  </div>
                  {entry.reviewable ? (
                    <Facts size="sm" facts={entry.typed} />
                  ) : (
                    <Text size="sm">Only someone with its author's rights and facilities can review this.</Text>
                  )}
                  {entry.id in failures && (
                    <Alert color="red" py="xs">
                      {whyNotSaved(failures[entry.id])}
                    </Alert>
                  )}
                  <Group gap="xs">
                    <Button
                      disabled={!entry.reviewable}
                      onClick={() => void accept([entry], isConflict(failures[entry.id]))}
                    >
                      {isConflict(failures[entry.id]) ? 'Accept over their change' : 'Accept'}
                    </Button>
                    <Button variant="default" disabled={!entry.reviewable} onClick={() => setRejecting(entry)}>
                      Reject
                    </Button>
                  </Group>
                </Stack>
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
