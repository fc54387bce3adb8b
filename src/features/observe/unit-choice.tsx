import { Button, Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { offered } from '../../domain/lists/pick-lists';
import { realUnits, type Unit } from '../../domain/places/places';
import { Page } from '../../ui/layout/page';
import { Empty } from '../../ui/layout/query-states';
import { useWorkplace } from '../../ui/workplace';
import { BigChoices } from './big-choices';

/** The unit with this id if it can be observed from this tablet, or else the first that can. */
export function useUnitOnOffer(unitId: number | null): Unit | undefined {
  const { keptFacilities, units } = useWorkplace();
  const onOffer = offered(keptFacilities).flatMap(({ id }) => offered(realUnits(units, id)));
  return onOffer.find(({ id }) => id === unitId) ?? onOffer[0];
}

interface Props {
  title: string;
  prompt: string;
  actions: ReactNode;
  unit: Unit | undefined;
  onChoose: (unitId: number) => void;
  onStart: (unitId: number) => void;
  under?: (unitId: number) => ReactNode;
}

export function UnitChoice({ title, prompt, actions, unit, onChoose, onStart, under }: Props): ReactElement {
  const { keptFacilities, units } = useWorkplace();
  return (
    <Page title={title} actions={actions}>
      {unit ? (
        <>
          <Text c="dimmed">{prompt}</Text>
          {offered(keptFacilities).map(({ id, displayText }) => (
            <BigChoices
              key={id}
              label={displayText}
              width={160}
              columns={3}
              entries={offered(realUnits(units, id))}
              chosen={[unit.id]}
              onTap={onChoose}
              under={under}
            />
          ))}
          <Button h={88} fz={24} mt="md" pos="sticky" bottom={8} onClick={() => onStart(unit.id)}>
            Start
          </Button>
        </>
      ) : (
        <Empty title="There are no units to observe">
          Ask your administrator to give this account a facility that has units.
        </Empty>
      )}
    </Page>
  );
}
