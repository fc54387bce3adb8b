import { Button, Code, Group, Stack, Text, TextInput, type TextInputProps } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { ENDING_LENGTH, endingOf } from '../../domain/backups/recovery-key';
import { OnPaper, PrintButton } from '../layout/on-paper';
import { download } from './download';

interface Props {
  recoveryKey: string;
  organization: string;
  /** For the field in which the ending is typed back. */
  ending: TextInputProps;
}

/** Shows a new key, saves or prints it, and asks for its ending, which is hidden meanwhile. */
export function KeepRecoveryKey({ recoveryKey, organization, ending }: Props): ReactElement {
  const [isTyping, setIsTyping] = useState(false);
  const [today] = useState(() => new Date().toDateString());
  const notes = [
    `Wardlight recovery key${organization && ` for ${organization}`}, made on ${today}.`,
    'It opens the backups. Keep it away from them, and from the server.',
    'To restore on a new server, run: wardlight restore BACKUP --key-file THIS-FILE',
    'Without --key-file, it asks you to type the key.',
  ];
  // With its notes as comments, the age program reads this file too.
  const text = [...notes.map((note) => `# ${note}`), recoveryKey, ''].join('\n');
  const fileName = `wardlight-recovery-key-${endingOf(recoveryKey)}.txt`;
  return (
    <Stack gap="sm">
      <Text>
        Backups are encrypted. If the server is lost, only this key opens them, and nobody can give it to you again.
        Keep it somewhere safe, away from the server and its backups.
      </Text>
      <Code block style={{ whiteSpace: 'normal', wordBreak: 'break-all' }} fz="sm">
        {isTyping ? recoveryKey.slice(0, -ENDING_LENGTH).padEnd(recoveryKey.length, '•') : recoveryKey}
      </Code>
      <Group gap="xs">
        <Button
          variant="default"
          leftSection={<IconDownload size={18} />}
          onClick={() => download(new Blob([text], { type: 'text/plain' }), fileName)}
        >
          Save to a file
        </Button>
        <PrintButton />
      </Group>
      <TextInput
        label={`Last ${ENDING_LENGTH} characters of the key`}
        description="Type them from your saved or printed copy"
        withAsterisk
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        {...ending}
        onFocus={() => setIsTyping(true)}
        onBlur={() => setIsTyping(false)}
      />
      <OnPaper>
        <pre style={{ whiteSpace: 'pre-wrap' }}>{[...notes, '', recoveryKey].join('\n')}</pre>
      </OnPaper>
    </Stack>
  );
}
