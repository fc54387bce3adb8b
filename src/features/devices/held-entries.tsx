import { Button, Stack, Text } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { useServerAction, useServerQuery } from '../../device/hooks/use-server';
import { decideHeldEntry, listHeldEntries, type HeldEntry } from '../../domain/devices/device-calls';
import { useConfirm } from '../../ui/forms/confirm-dialog';
import { Section } from '../../ui/layout/page';
import { Loaded } from '../../ui/layout/query-states';
import { notifyNotSaved, notifySaved } from '../../ui/notify';
import { HeldCard, type Side } from './held-card';

export const REFRESH_MS = 5000;

export function HeldEntries(): ReactElement {
  const held = useServerQuery(listHeldEntries, {}, REFRESH_MS);
  const decide = useServerAction(decideHeldEntry);
  const confirm = useConfirm();
  const reviewable = held.data?.content.filter((entry) => entry.reviewable && !entry.clash) ?? [];

  const [failures, setFailures] = useState<Record<number, unknown>>({});

  /** In order, because later entries may rest on earlier ones. One that fails says why on its own card. */
  async function accept(entries: HeldEntry[], side: Side = {}): Promise<void> {
    let accepted = 0;
    for (const { id, clash } of entries) {
      await decide({ id, decision: 'accepted', ...side, mark: clash?.mark }).then(
        () => (accepted += 1),
        (error: unknown) => setFailures((earlier) => ({ ...earlier, [id]: error })),
      );
    }
    if (accepted < entries.length) held.retry();
    notifySaved(side.keepTheirs && accepted > 0 ? 'Their change stands' : `${accepted} of ${entries.length} accepted`);
  }

  const askToReject = ({ id, title }: HeldEntry): void =>
    confirm.ask({
      title: 'Reject this entry?',
      children: `“${title}” will never take effect.`,
      confirmLabel: 'Reject it',
      onConfirm: () => void decide({ id, decision: 'rejected' }).catch(notifyNotSaved),
    });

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
              <HeldCard
                key={entry.id}
                entry={entry}
                failure={failures[entry.id]}
                onAccept={(side) => void accept([entry], side)}
                onReject={() => askToReject(entry)}
              />
            ))}
          </Stack>
        )}
      </Loaded>
      {confirm.dialog}
    </Section>
  );
}
