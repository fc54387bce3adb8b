import { Button, Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { offered } from '../../domain/lists/pick-lists';
import { realUnits, type Unit } from '../../domain/places/places';
import { useChosenPlace } from '../../ui/filters/chosen-place';
import { placesIn } from '../../ui/filters/location-choice';
import { Page } from '../../ui/layout/page';
import { Empty } from '../../ui/layout/query-states';
import { useWorkplace, type Workplace } from '../../ui/workplace';
import { BigChoices } from './big-choices';

function unitsToObserve({ keptFacilities, units }: Workplace): Unit[] {
  return offered(keptFacilities).flatMap(({ id }) => offered(realUnits(units, id)));
}

/** Undefined if it cannot be observed from this tablet. */
export function useUnitToObserve(unitId: number | null): Unit | undefined {
  return unitsToObserve(useWorkplace()).find(({ id }) => id === unitId);
}

/** The unit that was last observed if it lies in the chosen place, or else the first that does. */
function useUnitOnOffer(lastId: number | null): [Unit | undefined, (unitId: number) => void] {
  const [workplace, { place, choose }] = [useWorkplace(), useChosenPlace()];
  const [all, { facilityIds }] = [unitsToObserve(workplace), placesIn(place, workplace)];
  const isInPlace = ({ id, facilityId }: Unit): boolean =>
    facilityIds.includes(facilityId) && id === (place.unitId ?? id);
  const among = all.some(isInPlace) ? all.filter(isInPlace) : all;
  // Observing outside the chosen place moves it there, but never makes it narrower.
  function moveTo(unitId: number): void {
    const unit = all.find(({ id }) => id === unitId);
    if (unit && !isInPlace(unit)) choose(place.unitId ? { unitId } : { facilityId: unit.facilityId });
  }
  return [among.find(({ id }) => id === lastId) ?? among[0], moveTo];
}

interface Props {
  title: string;
  prompt: string;
  actions: ReactNode;
  lastId: number | null;
  onChoose: (unitId: number) => void;
  onStart: (unitId: number) => void;
  under?: (unitId: number) => ReactNode;
}

export function UnitChoice({ title, prompt, actions, lastId, onChoose, onStart, under }: Props): ReactElement {
  const { keptFacilities, units } = useWorkplace();
  const [unit, moveTo] = useUnitOnOffer(lastId);
  const goThen = (act: (unitId: number) => void) => (unitId: number) => {
    moveTo(unitId);
    act(unitId);
  };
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
              onTap={goThen(onChoose)}
              under={under}
            />
          ))}
          <Button h={88} fz={24} mt="md" pos="sticky" bottom={8} onClick={() => goThen(onStart)(unit.id)}>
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
