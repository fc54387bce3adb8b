import { Button, Modal, SimpleGrid, Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { offered } from '../../domain/lists/pick-lists';
import { realUnits } from '../../domain/places/places';
import { useChosenPlace } from '../../ui/filters/chosen-place';
import { isSamePlace, type LocationChoice } from '../../ui/filters/location-choice';
import { Hint } from '../../ui/layout/page';
import { keeps, useWorkplace } from '../../ui/workplace';

export function PlaceDialog({ onClose }: { onClose: () => void }): ReactElement {
  const [workplace, { place, choose }] = [useWorkplace(), useChosenPlace()];
  const isOneOfSeveral = workplace.facilities.length > 1;
  function option(label: string, choice: LocationChoice): ReactElement {
    const isChosen = isSamePlace(choice, place);
    return (
      <Button
        key={choice.unitId}
        variant={isChosen ? 'filled' : 'default'}
        aria-pressed={isChosen}
        data-autofocus={isChosen || undefined}
        h="auto"
        mih={52}
        styles={{ label: { whiteSpace: 'normal' } }}
        onClick={() => {
          choose(choice);
          onClose();
        }}
      >
        {label}
      </Button>
    );
  }
  return (
    <Modal opened onClose={onClose} title="Where are you working?" size="lg">
      <Stack gap="lg">
        {offered(workplace.facilities).map(({ id, displayText }) => {
          const facility = isOneOfSeveral ? { facilityId: id } : {};
          return (
            <Stack key={id} gap={6} role="group" aria-label={displayText}>
              <Text fw={650}>{displayText}</Text>
              {!keeps(workplace, id) && <Hint>This device does not keep its records, so it needs the network.</Hint>}
              <SimpleGrid cols={{ base: 2, xs: 4 }} spacing="xs" verticalSpacing="xs">
                {option('All units', facility)}
                {offered(realUnits(workplace.units, id)).map((unit) =>
                  option(unit.displayText, { ...facility, unitId: unit.id }),
                )}
              </SimpleGrid>
            </Stack>
          );
        })}
        {isOneOfSeveral && option('All facilities', {})}
        <Hint>Every list, count and report follows this choice. It is yours alone, on this device.</Hint>
      </Stack>
    </Modal>
  );
}
