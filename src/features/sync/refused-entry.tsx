import { Alert, Button, Group } from '@mantine/core';
import type { ReactElement } from 'react';
import type { DescribedEntry } from '../../device/describe-outbox';
import { syncNow } from '../../device/keep-in-sync';
import { discard, editAndRetry, keepTheirs, retry } from '../../device/outbox/decisions';
import { useSession } from '../../device/session';
import { formatInstant } from '../../domain/time/calendar';
import { download } from '../../ui/files/download';
import { BothValuesTable } from '../../ui/forms/both-values';
import { useConfirm } from '../../ui/forms/confirm-dialog';
import { EntryCard } from '../../ui/layout/entry-card';
import { Facts } from '../../ui/layout/facts';
import { notifyNotSaved } from '../../ui/notify';
import { useWorkplace } from '../../ui/workplace';
import { editableIn } from './entry-form';
import { entryAsText, reasonsFor } from './refusal-words';

export function RefusedEntry({ entry, onEdit }: { entry: DescribedEntry; onEdit: () => void }): ReactElement {
  const workplace = useWorkplace();
  const { account } = useSession();
  const confirm = useConfirm();
  const { sequence, title, problem, timeZone } = entry;
  const when = (instant: string): string => formatInstant(instant, timeZone, workplace.settings.dateFormat);
  const savedBy = `Saved by ${workplace.user.name} on ${when(entry.enteredAt)}`;

  const decide = (decision: Promise<void>): void => void decision.then(syncNow, notifyNotSaved);
  const asFile = (): Blob => new Blob([entryAsText(entry, savedBy)], { type: 'text/plain;charset=utf-8' });
  const askToDiscard = (): void =>
    confirm.ask({
      title: 'Discard this entry?',
      children: `“${title}” will never reach the server. Entries that wait behind it will be sent, and may need attention in turn.`,
      confirmLabel: 'Discard it',
      onConfirm: () => decide(discard(account, sequence)),
    });

  return (
    <EntryCard entry={entry} savedBy={savedBy}>
      <Alert color="red" py="xs" role="note">
        {reasonsFor(entry).map((reason) => (
          <div key={reason}>{reason}</div>
        ))}
        {problem?.changedAt && <div>Their change was saved on {when(problem.changedAt)}.</div>}
      </Alert>
      <BothValuesTable rows={entry.both} />
      <Facts size="sm" facts={entry.typed} />
      <Group gap={6}>
        {problem?.conflicts?.length ? (
          <>
            <Button onClick={() => decide(editAndRetry(account, sequence, {}))}>Keep mine</Button>
            <Button onClick={() => decide(keepTheirs(account, sequence))}>Keep theirs</Button>
          </>
        ) : (
          <Button onClick={() => decide(retry(account, sequence))}>Retry</Button>
        )}
        {editableIn(entry).length > 0 && (
          <Button variant="default" onClick={onEdit}>
            Edit and retry
          </Button>
        )}
        <Button variant="default" onClick={() => download(asFile(), `Wardlight entry ${sequence}.txt`)}>
          Save to a file
        </Button>
        <Button variant="default" c="var(--mantine-color-error)" onClick={askToDiscard}>
          Discard
        </Button>
      </Group>

      {confirm.dialog}
    </EntryCard>
  );
}
