import { Button, Group, Paper, Stack, Text, Title } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useServerAction, useServerQuery } from '../../device/hooks/use-server';
import { check } from '../../domain/core/problem';
import { listWaiting, reviewMessage, type WaitingMessage } from '../../domain/integration/waiting-messages';
import { fullName } from '../../domain/people/person';
import type { PersonRow } from '../../domain/people/person-row';
import { useConfirm } from '../../ui/forms/confirm-dialog';
import { FormDialog } from '../../ui/forms/form-dialog';
import { Facts } from '../../ui/layout/facts';
import { Section } from '../../ui/layout/page';
import { Loaded } from '../../ui/layout/query-states';
import { saveAndTell } from '../../ui/notify';
import { ListEnd, steady, useShowMore } from '../../ui/tables/paged-table';
import { showInstant, useWorkplace } from '../../ui/workplace';
import { PersonSelect } from '../person-controls';
import { titleOf } from './message-titles';

/** What a reviewer has settled so far. A message can need a person, and then a bed. */
interface Settled {
  person?: PersonRow;
  facilityId?: number;
  withoutBed?: boolean;
  confirmed?: boolean;
}

interface DialogProps {
  message: WaitingMessage;
  onChoose: (person: PersonRow) => Promise<unknown>;
  onClose: () => void;
}

function PersonDialog({ message, onChoose, onClose }: DialogProps): ReactElement {
  return (
    <FormDialog
      title="Whom is it about?"
      saveLabel="Apply"
      initialValues={{ person: null as PersonRow | null }}
      dialog={{ close: onClose }}
      onSave={async ({ person }) => {
        check({ person: !person && 'Individual is required' });
        if (person) await onChoose(person);
        return 'Message applied';
      }}
    >
      {(form) => (
        <>
          <Facts size="sm" facts={message.facts} />
          <PersonSelect
            facilityId={null}
            personType="Client"
            status={['C', 'D', 'T']}
            value={form.values.person}
            error={form.errors.person}
            onChange={(person) => form.setFieldValue('person', person)}
          />
        </>
      )}
    </FormDialog>
  );
}

function WaitingCard({ message, onTried }: { message: WaitingMessage; onTried: () => void }): ReactElement {
  const [workplace, confirm, review] = [useWorkplace(), useConfirm(), useServerAction(reviewMessage)];
  const [settled, setSettled] = useState<Settled>({});
  const [matching, setMatching] = useState(false);
  const { id, type, needs } = message;
  const send = ({ person, ...rest }: Settled): Promise<unknown> => {
    setSettled({ person, ...rest });
    return review({ id, personId: person?.id, ...rest }).finally(onTried);
  };
  const apply = (all: Settled): void => saveAndTell(send(all), 'Message applied', 'It still waits');
  const dismiss = (): void =>
    confirm.ask({
      title: 'Dismiss this message?',
      children: 'It will never take effect, and its content is erased.',
      onConfirm: () => saveAndTell(review({ id, dismiss: true }), 'Message dismissed'),
    });
  const applyAnyway = (): void =>
    confirm.ask({
      title: 'Apply this message?',
      children: message.reason,
      onConfirm: () => apply({ ...settled, confirmed: true }),
    });
  return (
    <Paper component="article" aria-label={titleOf(type)} withBorder p="sm">
      <Stack gap="xs">
        <Title order={3} size="h5">
          {titleOf(type)}, {showInstant(workplace, message.received)}
        </Title>
        <Text>{message.reason}</Text>
        <Facts size="sm" facts={[...message.facts, ['You chose', settled.person && fullName(settled.person)]]} />
        <Group gap="xs">
          {needs === 'person' && <Button onClick={() => setMatching(true)}>Choose the person</Button>}
          {needs === 'facility' &&
            workplace.facilities.map(({ id: facilityId, displayText }) => (
              <Button key={facilityId} onClick={() => apply({ ...settled, facilityId })}>
                At {displayText}
              </Button>
            ))}
          {needs === 'bed' && (
            <Button onClick={() => apply({ ...settled, withoutBed: true })}>Apply with no bed</Button>
          )}
          {needs === 'confirmation' && <Button onClick={applyAnyway}>Apply anyway</Button>}
          {message.isReport ? (
            <Button component={Link} to="/labresults/review">
              Read it
            </Button>
          ) : (
            <>
              <Button variant="default" onClick={() => apply({})}>
                Try again
              </Button>
              <Button variant="default" onClick={dismiss}>
                Dismiss
              </Button>
            </>
          )}
        </Group>
      </Stack>
      {matching && (
        <PersonDialog
          message={message}
          onChoose={(person) => send({ ...settled, person })}
          onClose={() => setMatching(false)}
        />
      )}
      {confirm.dialog}
    </Paper>
  );
}

export function WaitingMessages({ only }: { only?: 'results' }): ReactElement {
  const paging = useShowMore();
  const query = useServerQuery(listWaiting, { ...paging.asked, only });
  return (
    <Section
      title="Messages to review"
      note={query.data?.totalElements ? `${query.data.totalElements}, in no figure until applied` : undefined}
    >
      <Loaded query={steady(query, paging)} what="messages">
        {(page) => (
          <Stack gap="xs">
            {page.content.length === 0 && (
              <Text c="dimmed">
                {only
                  ? 'Nothing. A lab message that matches nobody here waits in this list.'
                  : 'Nothing. A message that matches no person or bed, or is in doubt, waits here.'}
              </Text>
            )}
            {page.content.map((message) => (
              <WaitingCard key={message.id} message={message} onTried={query.retry} />
            ))}
            <ListEnd page={page} paging={paging} />
          </Stack>
        )}
      </Loaded>
    </Section>
  );
}
