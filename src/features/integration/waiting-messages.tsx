import { Button, Group, Pagination, Paper, Stack, Text, Title } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { useServerAction, useServerQuery } from '../../device/hooks/use-server';
import { check } from '../../domain/core/problem';
import { listWaiting, reviewMessage, type WaitingMessage } from '../../domain/integration/waiting-messages';
import type { PersonRow } from '../../domain/people/person-row';
import { useConfirm } from '../../ui/confirm-dialog';
import { Facts } from '../../ui/facts';
import { FormDialog } from '../../ui/form-dialog';
import { saveAndTell } from '../../ui/notify';
import { Section } from '../../ui/page';
import { Loaded } from '../../ui/query-states';
import { showInstant, useWorkplace } from '../../ui/workplace';
import { PersonSelect } from '../individuals';

const events: Record<string, string | undefined> = {
  R01: 'Lab result',
  R22: 'Lab result',
  A01: 'Admission',
  A02: 'Move',
  A03: 'Discharge',
  A04: 'Registration',
  A11: 'Cancelled admission',
  A13: 'Cancelled discharge',
  A21: 'Leave',
  A22: 'Return',
  A40: 'Merge',
};

const titleOf = ({ type }: WaitingMessage): string => events[type.slice(-3)] ?? 'Change of details';

function PersonDialog({ message, onClose }: { message: WaitingMessage; onClose: () => void }): ReactElement {
  const review = useServerAction(reviewMessage);
  return (
    <FormDialog
      title="Whom is it about?"
      saveLabel="Apply"
      initialValues={{ person: null as PersonRow | null }}
      dialog={{ close: onClose }}
      onSave={async ({ person }) => {
        check({ person: !person && 'Individual is required' });
        await review({ id: message.id, personId: person?.id });
        return 'Message applied';
      }}
    >
      {(form) => (
        <>
          <Facts size="sm" facts={message.facts} />
          <PersonSelect
            facilityId={null}
            personType="Client"
            among={{ status: ['C', 'D', 'T'] }}
            value={form.values.person}
            error={form.errors.person}
            onChange={(person) => form.setFieldValue('person', person)}
          />
        </>
      )}
    </FormDialog>
  );
}

export function WaitingMessages({ only }: { only?: 'results' }): ReactElement {
  const [workplace, confirm, review] = [useWorkplace(), useConfirm(), useServerAction(reviewMessage)];
  const [page, setPage] = useState(1);
  const [matching, setMatching] = useState<WaitingMessage>();
  const query = useServerQuery(listWaiting, { page, only });
  const apply = (id: string, settled: { withoutBed?: boolean; facilityId?: number } = {}): void =>
    saveAndTell(review({ id, ...settled }).finally(query.retry), 'Message applied', 'It still waits');
  const dismiss = (id: string): void =>
    confirm.ask({
      title: 'Dismiss this message?',
      children: 'It will never take effect, and its content is erased.',
      onConfirm: () => saveAndTell(review({ id, dismiss: true }), 'Message dismissed'),
    });
  return (
    <Section
      title="Messages to review"
      note={query.data?.totalElements ? `${query.data.totalElements}, in no figure until applied` : undefined}
    >
      <Loaded query={query} what="messages">
        {({ content, totalPages }) => (
          <Stack gap="xs">
            {content.length === 0 && (
              <Text c="dimmed">Nothing. An admission or lab message that matches no person or bed waits here.</Text>
            )}
            {content.map((message) => (
              <Paper key={message.id} component="article" aria-label={titleOf(message)} withBorder p="sm">
                <Stack gap="xs">
                  <Title order={3} size="h5">
                    {titleOf(message)}, {showInstant(workplace, message.received)}
                  </Title>
                  <Text>{message.reason}</Text>
                  <Facts size="sm" facts={message.facts} />
                  <Group gap="xs">
                    {message.needs === 'person' && (
                      <Button onClick={() => setMatching(message)}>Choose the person</Button>
                    )}
                    {message.needs === 'facility' &&
                      workplace.facilities.map(({ id: facilityId, displayText }) => (
                        <Button key={facilityId} onClick={() => apply(message.id, { facilityId })}>
                          At {displayText}
                        </Button>
                      ))}
                    {message.needs === 'bed' && (
                      <Button onClick={() => apply(message.id, { withoutBed: true })}>Apply with no bed</Button>
                    )}
                    <Button variant="default" onClick={() => apply(message.id)}>
                      Try again
                    </Button>
                    <Button variant="default" onClick={() => dismiss(message.id)}>
                      Dismiss
                    </Button>
                  </Group>
                </Stack>
              </Paper>
            ))}
            {(totalPages > 1 || page > 1) && (
              <Pagination total={totalPages} value={page} onChange={setPage} withControls={false} size="xl" />
            )}
          </Stack>
        )}
      </Loaded>
      {matching && <PersonDialog message={matching} onClose={() => setMatching(undefined)} />}
      {confirm.dialog}
    </Section>
  );
}
