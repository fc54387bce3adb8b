import { Button, Checkbox, Group, Text } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { syncNow } from '../../device/keep-in-sync';
import { useSession, useSessionState } from '../../device/session';
import { keepFacilities } from '../../device/sync/pull';
import { MAX_KEPT_FACILITIES } from '../../domain/sync/sync-protocol';
import { toggled } from '../../ui/fields/options';
import { Section } from '../../ui/layout/page';
import { notifyNotSaved } from '../../ui/notify';
import { useWorkplace } from '../../ui/workplace';

export function KeptFacilities(): ReactElement {
  const { facilities, keptFacilities } = useWorkplace();
  const { account } = useSession();
  const online = useSessionState((state) => state.link === 'online');
  const kept = keptFacilities.map(({ id }) => id);
  const [ticked, setTicked] = useState<number[]>();
  const wanted = ticked ?? kept;
  const changed = wanted.length !== kept.length || wanted.some((id) => !kept.includes(id));

  return (
    <Section title="Facilities kept here">
      <div>
        {facilities.map(({ id, displayText }) => (
          <Checkbox
            key={id}
            label={displayText}
            checked={wanted.includes(id)}
            disabled={!wanted.includes(id) && wanted.length === MAX_KEPT_FACILITIES}
            onChange={() => facilities.length > 1 && setTicked(toggled(wanted, id))}
          />
        ))}
      </div>
      {facilities.length > 1 && (
        <Group justify="space-between">
          <Text c="dimmed" size="sm" flex="1 1 260px">
            Only these work offline; up to {MAX_KEPT_FACILITIES}. A change needs the network, because it downloads
            everything again. Unsent work is kept.
          </Text>
          <Button
            variant="default"
            disabled={!changed || !online || wanted.length === 0}
            onClick={() => void keepFacilities(account, wanted).then(syncNow, notifyNotSaved)}
          >
            Keep these
          </Button>
        </Group>
      )}
    </Section>
  );
}
