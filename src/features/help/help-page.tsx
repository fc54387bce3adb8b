import { Accordion, List, Paper, Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { Page } from '../../ui/layout/page';
import { inOrder, useFeatures } from '../../ui/screens/feature';

function withNames(text: string): ReactNode[] {
  return text.split('*').map((part, at) => (at % 2 === 1 ? <strong key={at}>{part}</strong> : part));
}

export function HelpPage(): ReactElement {
  const topics = inOrder(useFeatures().flatMap(({ help = [] }) => help));
  return (
    <Page title="Help">
      <Text maw={760}>
        {withNames(
          'Once you have signed in on a tablet and its top bar has said *Synced*, ward work needs no network. What you save stays on the tablet, and is sent when the network returns.',
        )}
      </Text>
      <Paper withBorder maw={760} style={{ overflow: 'hidden' }}>
        <Accordion multiple order={2} mb={-1}>
          {topics.map(({ title, steps, note }, at) => (
            <Accordion.Item key={title} value={String(at)}>
              <Accordion.Control styles={{ label: { fontWeight: 600 } }}>{title}</Accordion.Control>
              <Accordion.Panel>
                <List type="ordered" spacing={6}>
                  {steps.map((step) => (
                    <List.Item key={step}>{withNames(step)}</List.Item>
                  ))}
                </List>
                <Text mt="sm" c="dimmed">
                  {withNames(note)}
                </Text>
              </Accordion.Panel>
            </Accordion.Item>
          ))}
        </Accordion>
      </Paper>
    </Page>
  );
}
