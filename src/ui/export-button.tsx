import { Button, Group, Loader, Modal, Text } from '@mantine/core';
import { IconFileSpreadsheet, IconFileTypePdf } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { download } from './download';

interface Props {
  label: string;
  fileName: string;
  /** What it exports, for the message when it fails. */
  what: string;
  build: (signal: AbortSignal) => Promise<Blob>;
  disabled?: boolean;
}

export function ExportButton({ label, fileName, what, build, disabled }: Props): ReactElement {
  const [running, setRunning] = useState<AbortController>();
  const [failure, setFailure] = useState<string>();
  const Icon = fileName.endsWith('.pdf') ? IconFileTypePdf : IconFileSpreadsheet;

  async function run(): Promise<void> {
    const controller = new AbortController();
    setFailure(undefined);
    setRunning(controller);
    try {
      download(await build(controller.signal), fileName);
    } catch (error) {
      if (!controller.signal.aborted) setFailure(error instanceof Error ? error.message : String(error));
    }
    setRunning(undefined);
  }

  return (
    <>
      <Button
        variant="default"
        leftSection={<Icon size={18} />}
        disabled={disabled}
        onClick={() => !running && void run()}
      >
        {label}
      </Button>
      {running && (
        <Modal
          opened
          title="Download In Progress"
          withCloseButton={false}
          closeOnClickOutside={false}
          onClose={() => running.abort()}
        >
          <Group justify="space-between">
            <Loader size="sm" />
            <Text flex={1}>Making {fileName} on this device.</Text>
            <Button variant="default" onClick={() => running.abort()}>
              Cancel
            </Button>
          </Group>
        </Modal>
      )}
      {failure !== undefined && (
        <Modal opened title="Error, please try again" withCloseButton={false} onClose={() => setFailure(undefined)}>
          <Text>There was an error exporting {what}. Please try again.</Text>
          <Text c="dimmed">{failure}</Text>
          <Group justify="flex-end" mt="md">
            <Button variant="default" onClick={() => setFailure(undefined)}>
              Close
            </Button>
            <Button onClick={() => void run()}>Retry</Button>
          </Group>
        </Modal>
      )}
    </>
  );
}
