import { Button, Group, Modal, PasswordInput, Progress, Stack, Text } from '@mantine/core';
import { IconFileSpreadsheet, IconFileTypePdf } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { messageOf } from '../../domain/core/problem';
import type { BuildReport } from '../../domain/reports/report';
import { IconButton } from '../layout/icon-button';
import { download } from './download';

/** The most that Excel takes. */
const LONGEST_PASSWORD = 255;

function PasswordDialog({
  onChoose,
  onClose,
}: {
  onChoose: (password?: string) => void;
  onClose: () => void;
}): ReactElement {
  const [password, setPassword] = useState('');
  return (
    <Modal opened title="Export options" onClose={onClose}>
      <Stack>
        <Text>
          Do you want to add password protection to this document? Please consider protecting this document if you are
          sharing externally.
        </Text>
        <PasswordInput
          label="Password"
          description="Nobody can recover it. Send it apart from the file."
          autoComplete="new-password"
          maxLength={LONGEST_PASSWORD}
          value={password}
          onChange={(event) => setPassword(event.currentTarget.value)}
        />
        <Group justify="flex-end" gap="xs">
          <Button variant="default" onClick={() => onChoose()}>
            Skip Password
          </Button>
          <Button disabled={!password} onClick={() => onChoose(password)}>
            Add Password
          </Button>
        </Group>
      </Stack>
    </Modal>
  );
}

interface Props {
  label?: string;
  /** What `build` makes. The report names its own file. */
  format?: 'xlsx' | 'pdf';
  /** What it exports, for the message when it fails. */
  what: string;
  build: BuildReport;
  disabled?: boolean;
  /** A workbook may leave the home, so it is offered one unless this is false. */
  offerPassword?: boolean;
  iconOnly?: boolean;
  failureTitle?: string;
}

export function ExportButton(props: Props): ReactElement {
  const { label = 'Export Data', format = 'xlsx', what, build, disabled, ...look } = props;
  const { offerPassword = format === 'xlsx' } = props;
  const [asking, setAsking] = useState(false);
  const [running, setRunning] = useState<AbortController>();
  const [done, setDone] = useState(0);
  const [failure, setFailure] = useState<string>();
  const Icon = format === 'pdf' ? IconFileTypePdf : IconFileSpreadsheet;

  async function run(password?: string): Promise<void> {
    const controller = new AbortController();
    setAsking(false);
    setDone(0);
    setRunning(controller);
    try {
      const file = await build({ signal: controller.signal, password, onProgress: setDone });
      download(file, file.name);
    } catch (error) {
      if (!controller.signal.aborted) setFailure(messageOf(error));
    }
    setRunning(undefined);
  }

  function start(): void {
    setFailure(undefined);
    if (offerPassword) setAsking(true);
    else if (!running) void run();
  }

  return (
    <>
      {look.iconOnly ? (
        <IconButton icon={Icon} label={label} disabled={disabled} onClick={start} />
      ) : (
        <Button variant="default" leftSection={<Icon size={18} />} disabled={disabled} onClick={start}>
          {label}
        </Button>
      )}
      {asking && <PasswordDialog onChoose={(password) => void run(password)} onClose={() => setAsking(false)} />}
      {running && (
        <Modal
          opened
          title="Download In Progress"
          withCloseButton={false}
          closeOnClickOutside={false}
          onClose={() => running.abort()}
        >
          <Text mb="sm">Your report is being generated. Please do not refresh or close this browser tab/window.</Text>
          <Progress value={Math.round(done * 100)} animated aria-label="Export progress" mb="md" />
          <Group justify="space-between">
            <Text flex={1} c="dimmed">
              Making the {format === 'pdf' ? 'PDF' : 'workbook'} on this device.
            </Text>
            <Button variant="default" onClick={() => running.abort()}>
              Cancel
            </Button>
          </Group>
        </Modal>
      )}
      {failure !== undefined && (
        <Modal
          opened
          title={look.failureTitle ?? 'Error, please try again'}
          withCloseButton={false}
          onClose={() => setFailure(undefined)}
        >
          <Text>There was an error exporting {what}. Please try again.</Text>
          <Text c="dimmed">{failure || 'An error occurred, please reload the page and try again.'}</Text>
          <Group justify="flex-end" mt="md">
            <Button variant="default" onClick={() => setFailure(undefined)}>
              Close
            </Button>
            <Button onClick={start}>Retry</Button>
          </Group>
        </Modal>
      )}
    </>
  );
}
