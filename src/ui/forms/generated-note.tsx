import { Button, Group, Modal, Textarea } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useState, type ReactElement } from 'react';
import { Offer } from '../layout/offer';
import { notifySaved } from '../notify';

interface Props {
  title?: string;
  text: string;
  /** The text may lack what has just been saved, so it cannot be taken yet. */
  catchingUp: boolean;
  warning?: string | false;
  onClose: () => void;
  /** A second thing to do with the text, as it has been edited. */
  action?: { label: string; disabled: boolean; run: (text: string) => void };
}

/** Text for the resident's chart, to edit and copy. */
export function GeneratedNote({
  title = 'Generated Note',
  text,
  catchingUp,
  warning,
  onClose,
  action,
}: Props): ReactElement {
  // The record can change while this is open, most often because a save has only just reached the screen.
  const [own, setOwn] = useState<{ typed: string; from: string }>();
  const edited = own?.typed ?? text;
  const isBehind = own !== undefined && own.from !== text;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(edited);
      notifySaved('Note successfully copied!');
    } catch {
      notifications.show({ message: 'Note could not be copied', color: 'red' });
    }
  }

  return (
    <Modal opened title={title} size="lg" closeOnClickOutside={false} onClose={onClose}>
      {warning && <Offer>{warning}</Offer>}
      {isBehind && (
        <Offer label="Start again" onTake={() => setOwn(undefined)}>
          The record has changed since you began to edit this note.
        </Offer>
      )}
      <Textarea
        mt={warning || isBehind ? 'xs' : 0}
        aria-label="Note"
        size="md"
        autosize
        minRows={4}
        maxRows={22}
        value={edited}
        onChange={(event) => setOwn({ typed: event.currentTarget.value, from: own?.from ?? text })}
      />
      <Group justify="flex-end" gap="xs" mt="md">
        {action && (
          <Button
            variant="default"
            disabled={catchingUp || action.disabled || !edited.trim()}
            onClick={() => action.run(edited)}
          >
            {action.label}
          </Button>
        )}
        <Button loading={catchingUp} onClick={() => void copy()}>
          Copy to Clipboard
        </Button>
      </Group>
    </Modal>
  );
}
