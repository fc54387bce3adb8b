import { Button, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { offered } from '../../domain/organization/pick-lists';
import { realUnits } from '../../domain/organization/places';
import { Page } from '../../ui/page';
import { Empty } from '../../ui/query-states';
import { useWorkplace } from '../../ui/workplace';
import { BigChoices } from './big-choices';
import { RoundInProgress } from './round-in-progress';
import { useRound } from './use-round';

export function ObservePage(): ReactElement {
  const workplace = useWorkplace();
  const [facilities, units] = [offered(workplace.keptFacilities), offered(workplace.units)];
  const store = useRound();
  const { round, change } = store;
  const onOffer = facilities.flatMap((facility) => realUnits(units, facility.id));
  const unit = onOffer.find(({ id }) => id === round.unitId) ?? onOffer[0];

  if (!unit) {
    return (
      <Page title="Observe">
        <Empty title="There are no units to observe">
          Ask your administrator to give this account a facility that has units.
        </Empty>
      </Page>
    );
  }
  if (round.startedAt !== null && unit.id === round.unitId) {
    return <RoundInProgress unit={unit} startedAt={round.startedAt} {...store} />;
  }
  return (
    <Page title="Observe">
      <Text c="dimmed">Choose the unit where you are observing hand hygiene.</Text>
      {facilities.map(({ id, displayText }) => (
        <BigChoices
          key={id}
          label={displayText}
          width={160}
          columns={3}
          entries={realUnits(units, id)}
          value={unit.id}
          onChange={(unitId) => change({ unitId, startedAt: null })}
        />
      ))}
      <Button h={88} fz={24} mt="md" onClick={() => change({ unitId: unit.id, startedAt: Date.now(), recorded: [] })}>
        Start
      </Button>
    </Page>
  );
}
