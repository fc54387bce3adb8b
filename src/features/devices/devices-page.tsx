import { Badge, Button, Text } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useServerAction, useServerQuery } from '../../device/hooks/use-server';
import { allowDevice, listDevices, revokeDevice, type DeviceRow } from '../../domain/devices/device-calls';
import { useConfirm } from '../../ui/forms/confirm-dialog';
import { Detail } from '../../ui/layout/facts';
import { Page, Section } from '../../ui/layout/page';
import { Loaded } from '../../ui/layout/query-states';
import { saveAndTell } from '../../ui/notify';
import type { Column } from '../../ui/tables/columns';
import { RowButton } from '../../ui/tables/row-buttons';
import { Table } from '../../ui/tables/table';
import { showInstant, useWorkplace } from '../../ui/workplace';
import { NeedsServer } from '../notices';
import { HeldEntries, REFRESH_MS } from './held-entries';

const states = { revoked: ['red', 'Revoked'], wiped: ['gray', 'Erased'] } as const;

function DeviceName({ device: { id, label, isThisDevice, state } }: { device: DeviceRow }): ReactElement {
  return (
    <>
      <Text fw={600} size="sm">
        {label}
      </Text>
      <Detail>
        {id.slice(0, 8)} {isThisDevice && '· this device'}
      </Detail>
      {state !== 'active' && <Badge color={states[state][0]}>{states[state][1]}</Badge>}
    </>
  );
}

/** The server puts the latest contact first, which would move rows from under a finger at each refresh. */
function useFirstOrder(devices: DeviceRow[] = []): DeviceRow[] {
  const [order, setOrder] = useState<string[]>([]);
  const newcomers = devices.map(({ id }) => id).filter((id) => !order.includes(id));
  if (newcomers.length > 0) setOrder([...order, ...newcomers]);
  return devices.toSorted((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
}

export function DevicesPage(): ReactElement {
  const workplace = useWorkplace();
  const devices = useServerQuery(listDevices, {}, REFRESH_MS);
  const rows = useFirstOrder(devices.data);
  const [revoke, allow] = [useServerAction(revokeDevice), useServerAction(allowDevice)];
  const confirm = useConfirm();

  const askToRevoke = ({ id, label, people }: DeviceRow): void =>
    confirm.ask({
      title: 'Revoke this device?',
      children: `${label}, used by ${people.map(({ name }) => name).join(', ')}, is cut off at once. At its next contact it hands in its unsent work for review, and then erases itself.`,
      confirmLabel: 'Revoke it',
      onConfirm: () => saveAndTell(revoke({ id }), 'Device revoked'),
    });

  const columns: Column<DeviceRow>[] = [
    { title: 'Device', cell: (device) => <DeviceName device={device} /> },
    {
      title: 'Who',
      cell: ({ people }) => people.map(({ name, wiped }) => (wiped ? `${name} (erased)` : name)).join(', '),
      wrapAt: 80,
    },
    { title: 'Last contact', cell: (device) => showInstant(workplace, device.lastContact) },
    { title: 'Unsent', cell: (device) => device.pending, numeric: true },
    {
      title: 'Facilities',
      cell: ({ facilityIds, state }) =>
        state === 'wiped'
          ? 'None'
          : facilityIds.map((id) => workplace.places.facilityName(id) || 'Another facility').join(', '),
      wrapAt: 80,
    },
  ];

  return (
    <Page
      title="Devices"
      actions={
        <Button component={Link} to="/install" variant="default">
          Install on a tablet
        </Button>
      }
    >
      <NeedsServer />
      <HeldEntries />
      <Section title="Devices that have signed in" note="Unsent counts are as of the last contact">
        <Loaded query={devices} what="devices">
          {() => (
            <Table
              label="Devices"
              rows={rows}
              columns={columns}
              actions={(device) =>
                device.state === 'active' ? (
                  <RowButton disabled={device.isThisDevice} onClick={() => askToRevoke(device)}>
                    Revoke
                  </RowButton>
                ) : (
                  <RowButton onClick={() => saveAndTell(allow({ id: device.id }), 'People can sign in on it again')}>
                    Allow
                  </RowButton>
                )
              }
            />
          )}
        </Loaded>
      </Section>
      {confirm.dialog}
    </Page>
  );
}
