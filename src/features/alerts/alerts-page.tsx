import { Alert, Anchor, Button, Group, Stack, Text } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useServerAction, useServerQuery } from '../../device/hooks/use-server';
import {
  getAlertSetup,
  removeMailServer,
  type AlertFailure,
  type MailServerFields,
} from '../../domain/alerts/alert-setup';
import { allOf } from '../../domain/text/list-in-words';
import { useConfirm } from '../../ui/forms/confirm-dialog';
import { Facts } from '../../ui/layout/facts';
import { Page, Section } from '../../ui/layout/page';
import { Loaded } from '../../ui/layout/query-states';
import { ServiceSection } from '../../ui/layout/service-section';
import { saveAndTell } from '../../ui/notify';
import type { Column } from '../../ui/tables/columns';
import { Table } from '../../ui/tables/table';
import { showInstant, useWorkplace } from '../../ui/workplace';
import { NeedsServer } from '../notices';
import { MailServerDialog, securityLabels } from './mail-server-dialog';
import { TestEmailDialog } from './test-email-dialog';

const REFRESH_MS = 30_000;

const people = (count: number): string => (count === 1 ? '1 person' : count > 0 ? `${count} people` : 'Nobody');

function Failures({ failures }: { failures: AlertFailure[] }): ReactElement {
  const workplace = useWorkplace();
  const columns: Column<AlertFailure>[] = [
    { title: 'For', cell: ({ name }) => name },
    { title: 'By', cell: ({ destination }) => destination },
    { title: 'Failed', cell: ({ failed }) => showInstant(workplace, failed) },
    { title: 'Next try', cell: ({ nextTry }) => (nextTry ? showInstant(workplace, nextTry) : 'None') },
    { title: 'Why', cell: ({ reason }) => reason, fills: true },
  ];
  return (
    <Section title="Failed alerts" note={failures.length > 0 ? String(failures.length) : undefined}>
      <Table
        label="Failed alerts"
        rows={failures}
        columns={columns}
        empty={<Text c="dimmed">None. An alert that fails is listed here, and is tried again for about a day.</Text>}
      />
    </Section>
  );
}

function Email({ mailServer }: { mailServer: MailServerFields | null }): ReactElement {
  const remove = useServerAction(removeMailServer);
  const [[dialog, setDialog], confirm] = [useState<'edit' | 'test'>(), useConfirm()];
  const close = (): void => setDialog(undefined);
  const askToTurnOff = (): void =>
    confirm.ask({
      title: 'Turn off email?',
      children: "The mail server's password is forgotten. Push goes on.",
      confirmLabel: 'Turn it off',
      onConfirm: () => saveAndTell(remove({}), 'Email is off'),
    });
  return (
    <>
      <ServiceSection
        title="Email"
        facts={
          mailServer && [
            ['Host', mailServer.host],
            ['Security', `${securityLabels[mailServer.security]}, on port ${mailServer.port}`],
            ['Username', mailServer.username],
            ['Password', mailServer.username && 'Kept on the server'],
            ['Sender', mailServer.sender],
            ['Links lead to', mailServer.appAddress],
          ]
        }
        onEdit={() => setDialog('edit')}
        onTurnOff={askToTurnOff}
      >
        <Text c="dimmed">
          Email goes to the address of each account. Leads get urgent alerts by email until they choose otherwise.
        </Text>
        {mailServer && (
          <Group>
            <Button variant="default" onClick={() => setDialog('test')}>
              Send a test
            </Button>
          </Group>
        )}
      </ServiceSection>
      {dialog === 'edit' && <MailServerDialog mailServer={mailServer} onClose={close} />}
      {dialog === 'test' && <TestEmailDialog onClose={close} />}
      {confirm.dialog}
    </>
  );
}

export function AlertsPage(): ReactElement {
  const { settings } = useWorkplace();
  const query = useServerQuery(getAlertSetup, {}, REFRESH_MS);
  return (
    <Page title="Alerts">
      <NeedsServer />
      <Loaded query={query} what="the alerts">
        {({ mailServer, reached, withoutLead, failures }) => (
          <Stack gap="md">
            <Section title="Who is told">
              <Facts
                facts={[
                  ['By push', people(reached.byPush)],
                  ['By email', people(reached.byEmail)],
                  ['Leads are told', `When an urgent item is unread for ${settings.escalationMinutes} minutes`],
                ]}
              />
              {withoutLead.length > 0 && (
                <Alert color="yellow" py="xs">
                  No lead gets alerts at {allOf.format(withoutLead)}, so an urgent item there can stay unread.
                </Alert>
              )}
              <Text c="dimmed">
                Each person chooses under Account, Alerts. Push needs no set-up. Change the minutes in{' '}
                <Anchor component={Link} to="/setup/settings" underline="always">
                  Settings
                </Anchor>
                .
              </Text>
            </Section>
            <Email mailServer={mailServer} />
            <Failures failures={failures} />
          </Stack>
        )}
      </Loaded>
    </Page>
  );
}
