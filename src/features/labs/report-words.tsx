import { Button, Group, Image, Loader, Mark, Paper, Stack, Text } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useAttachment } from '../../device/hooks/use-attachment';
import { fateLabels } from '../../domain/lab-reading/order';
import type { LabReportFields } from '../../domain/lab-reports/lab-report';
import { counted } from '../../domain/reports/chart';
import { download } from '../../ui/files/download';
import { Detail } from '../../ui/layout/facts';

export function AttachedDocument({ hash, name }: { hash: string; name: string }): ReactElement {
  const attachment = useAttachment(hash);
  const file = attachment?.file;
  return (
    <Stack gap="xs">
      {!attachment && <Loader size="sm" aria-label={`Opening ${name}`} />}
      {attachment?.pictures.map((picture, at) => (
        <Paper key={picture} withBorder>
          <Image src={picture} alt={`${name}, page ${at + 1}`} />
        </Paper>
      ))}
      {attachment && !file && <Text c="dimmed">{name} is on the server. Connect to the network to see it.</Text>}
      {file && (
        <Group gap="xs">
          {/* A link, because a form that may only be read turns its buttons off. */}
          <Button
            component="a"
            href="#"
            variant="default"
            leftSection={<IconDownload size={18} />}
            onClick={(event) => {
              event.preventDefault();
              download(file, name);
            }}
          >
            {name}
          </Button>
          {attachment.pagesLeft > 0 && <Detail>{counted(attachment.pagesLeft, 'more page')} in the file</Detail>}
        </Group>
      )}
    </Stack>
  );
}

const SPEAKS_FOR_ITSELF = ['result', 'detail', 'note', 'document'];

/** Each line as the laboratory sent it. */
export function ReportLines({ report: { lines, state } }: { report: LabReportFields }): ReactElement {
  return (
    <Stack gap={6} component="ul" m={0} p={0} style={{ listStyle: 'none' }}>
      {lines.map(({ text, fate }, at) => (
        <li key={at} style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
          {fate === 'unread' ? <Mark color="yellow">{text}</Mark> : text}
          {!SPEAKS_FOR_ITSELF.includes(fate) && (
            <Detail>{fate === 'unread' && state === 'confirmed' ? 'Read by a person' : fateLabels[fate]}</Detail>
          )}
        </li>
      ))}
    </Stack>
  );
}
