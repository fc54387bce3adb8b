import { Paper, Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useQuery } from '../../device/hooks/use-query';
import { can } from '../../domain/core/rights';
import { getReport } from '../../domain/lab-reports/list-reports';
import type { Lab } from '../../domain/labs/lab';
import { labRights } from '../../domain/labs/rights';
import { Part } from '../../ui/layout/page';
import { useWorkplace } from '../../ui/workplace';
import { AttachedDocument, ReportLines } from './report-words';

function WholeReport({ id, otherwise }: { id: string; otherwise: ReactElement }): ReactElement {
  const { data: report } = useQuery(getReport, { id }, { shown: false });
  if (!report) return otherwise;
  return (
    <Stack gap="xs">
      <Text fw={600}>{[report.sender, report.test].filter(Boolean).join(': ')}</Text>
      <ReportLines report={report} />
      {report.attachments.map(({ hash, name }) => (
        <AttachedDocument key={hash} hash={hash} name={name} />
      ))}
    </Stack>
  );
}

/** What a result was read from, if it came from a feed or a file. */
export function OriginalWords({ lab: { originalText, reportId } }: { lab: Lab }): ReactElement | null {
  const mayRead = can(useWorkplace().user, labRights.read);
  if (!originalText && !(reportId && mayRead)) return null;
  const own = <Text style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>{originalText}</Text>;
  return (
    <Part title="As it was sent">
      <Paper withBorder p="sm">
        {reportId && mayRead ? <WholeReport id={reportId} otherwise={own} /> : own}
      </Paper>
    </Part>
  );
}
