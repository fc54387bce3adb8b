import { Alert, Button, Group, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { changedFirst } from '../../domain/core/overtaken';
import type { HeldEntry } from '../../domain/devices/device-calls';
import { formatInstant } from '../../domain/time/calendar';
import { BothValuesTable } from '../../ui/forms/both-values';
import { EntryCard } from '../../ui/layout/entry-card';
import { Facts } from '../../ui/layout/facts';
import { whyNotSaved } from '../../ui/notify';
import { showInstant, useWorkplace } from '../../ui/workplace';

export interface Side {
  overwrite?: boolean;
  keepTheirs?: boolean;
}

interface Props {
  entry: HeldEntry;
  /** Why it could not be accepted, when that was last tried. */
  failure: unknown;
  onAccept: (side?: Side) => void;
  onReject: () => void;
}

export function HeldCard({ entry, failure, onAccept, onReject }: Props): ReactElement {
  const workplace = useWorkplace();
  const { author, timeZone, clash, reviewable } = entry;
  const when = (instant: string): string =>
    timeZone ? formatInstant(instant, timeZone, workplace.settings.dateFormat) : showInstant(workplace, instant);
  const savedBy = `Saved by ${author} on ${when(entry.enteredAt)}, on device ${entry.deviceId.slice(0, 8)}`;
  return (
    <EntryCard entry={entry} savedBy={savedBy} compact>
      {clash && (
        <Alert color="red" py="xs" role="note">
          <div>{changedFirst(clash.changedBy ?? 'Someone else')}</div>
          {clash.changedAt && <div>Their change was saved on {when(clash.changedAt)}.</div>}
        </Alert>
      )}
      <BothValuesTable rows={clash?.both ?? []} mine="This entry" theirs="Their change" />
      {reviewable ? (
        <Facts size="sm" facts={entry.typed} />
      ) : (
        <Text size="sm">Only someone with its author's rights and facilities can review this.</Text>
      )}
      {failure !== undefined && (
        <Alert color="red" py="xs" title="Not accepted">
          {whyNotSaved(failure)}
        </Alert>
      )}
      <Group gap="xs">
        <Button disabled={!reviewable} onClick={() => onAccept({ overwrite: Boolean(clash) })}>
          {clash ? 'Accept over their change' : 'Accept'}
        </Button>
        {clash && <Button onClick={() => onAccept({ keepTheirs: true })}>Keep theirs</Button>}
        <Button variant="default" disabled={!reviewable} onClick={onReject}>
          Reject
        </Button>
      </Group>
    </EntryCard>
  );
}
