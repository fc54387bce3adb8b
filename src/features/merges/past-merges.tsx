import { Group, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import type { PastMerge } from '../../domain/merges/previews';
import { useConfirm } from '../../ui/forms/confirm-dialog';
import { saveAndTell } from '../../ui/notify';
import { RowButton } from '../../ui/tables/row-buttons';
import { showInstant, useWorkplace } from '../../ui/workplace';

interface Props {
  merges: (PastMerge & { name: string })[];
  what: 'record' | 'case';
  facilityId: number;
  readOnly: boolean;
  undo: (otherId: string) => Promise<unknown>;
}

/** What was merged into this one, each with a way to undo that or the reason why there is none. */
export function PastMerges({ merges, what, facilityId, readOnly, undo }: Props): ReactElement {
  const [workplace, confirm] = [useWorkplace(), useConfirm()];
  const ask = ({ name, otherId }: Props['merges'][number]): void =>
    confirm.ask({
      title: 'Undo the merge?',
      children: `This brings back ${name}, with all that came from it. What has been recorded since stays with this ${what}, unless it belongs to something that goes back.`,
      confirmLabel: 'Undo the merge',
      onConfirm: () => saveAndTell(undo(otherId), 'Merge undone'),
    });
  return (
    <>
      {merges.map((merge) => (
        <Group key={merge.otherId} justify="space-between" gap="xs" mt="xs">
          <Text c="dimmed" size="sm" flex="1 1 240px">
            Merged with {merge.name} by {merge.mergedBy}, {showInstant(workplace, merge.mergedAt, facilityId)}.
            {!readOnly && merge.refusal && ` ${merge.refusal}.`}
          </Text>
          <RowButton disabled={readOnly || Boolean(merge.refusal)} onClick={() => ask(merge)}>
            Undo merge
          </RowButton>
        </Group>
      ))}
      {confirm.dialog}
    </>
  );
}
