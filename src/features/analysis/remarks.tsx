import { Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { withoutAdvice } from '../../domain/reports/for-readers';
import { Offer } from '../../ui/layout/offer';

export function Notices({ notices = [] }: { notices: string[] | undefined }): ReactElement[] {
  return notices.map((notice) => (
    <Offer key={notice}>
      {withoutAdvice(notice)}
      <span className="no-print">{notice.slice(withoutAdvice(notice).length)}</span>
    </Offer>
  ));
}

export function Method({ label, method }: { label: string; method: string[] }): ReactElement {
  return (
    <Stack gap={4} role="note" aria-label={label}>
      {method.map((text) => (
        <Text key={text} size="sm" c="dimmed">
          {text}
        </Text>
      ))}
    </Stack>
  );
}
