import { Button, Group, Text } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import { useId, useRef, useState, type ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { useFile } from '../../device/hooks/use-file';
import type { Plan, Spot } from '../../domain/floor-map/floor-plan';
import { setPlan } from '../../domain/floor-map/plan-commands';
import type { Bed, Unit } from '../../domain/places/places';
import { useConfirm } from '../../ui/forms/confirm-dialog';
import { Part, Section } from '../../ui/layout/page';
import { Empty } from '../../ui/layout/query-states';
import { saveAndTell } from '../../ui/notify';
import { MovableBed } from './movable-bed';
import { PlanSheet } from './plan-sheet';
import { UploadPlanButton } from './upload-plan-button';
import { useSpots } from './use-spots';

interface Props {
  unit: Unit;
  beds: readonly Bed[];
  plan: Plan;
  onDone: () => void;
}

/** Each move is saved as it is made. */
export function PlanEditor({ unit, beds, plan, onDone }: Props): ReactElement {
  const [source, spots, save] = [useFile(plan.image), useSpots(unit.id, plan), useCommand(setPlan)];
  const [confirm, help] = [useConfirm(), useId()];
  const [chosen, setChosen] = useState<number>();
  const image = useRef<HTMLImageElement>(null);
  const waiting = beds.filter(({ id }) => !spots.of(id));

  function spotAt(clientX: number, clientY: number): Spot | undefined {
    const box = image.current?.getBoundingClientRect();
    if (!box) return undefined;
    const [x, y] = [((clientX - box.left) / box.width) * 100, ((clientY - box.top) / box.height) * 100];
    return x >= 0 && x <= 100 && y >= 0 && y <= 100 ? { x, y } : undefined;
  }

  function put(bedId: number | undefined, spot: Spot | null | undefined): void {
    if (bedId !== undefined && spot !== undefined) spots.put(bedId, spot);
    setChosen(undefined);
  }

  const movable = (bed: Bed): ReactElement => (
    <MovableBed
      key={bed.id}
      bed={bed}
      spots={spots}
      chosen={bed.id === chosen}
      describedBy={help}
      onChoose={setChosen}
      onDrop={(x, y) => put(bed.id, spotAt(x, y))}
    />
  );

  const askToRemove = (): void =>
    confirm.ask({
      title: 'Remove Plan',
      children: 'The map will draw the rooms itself again. The beds keep their spots for the next plan.',
      confirmLabel: 'Remove',
      onConfirm: () =>
        saveAndTell(save({ id: unit.id, image: null, from: { image: plan.image } }).then(onDone), 'Floor plan removed'),
    });

  return (
    <Section
      title={`Plan of ${unit.displayText}`}
      actions={
        <>
          <UploadPlanButton unitId={unit.id} current={plan.image} />
          <Button variant="default" leftSection={<IconTrash size={18} />} onClick={askToRemove}>
            Remove Plan
          </Button>
          <Button onClick={onDone}>Done</Button>
        </>
      }
    >
      <Group justify="space-between" gap="xs">
        <Text id={help} c="dimmed" size="sm" flex="1 1 260px">
          Drag each bed to its place, or tap it and then tap the plan. Arrow keys move a bed, further with Shift. Each
          move is saved.
        </Text>
        <Button
          variant="default"
          disabled={chosen === undefined || !spots.of(chosen)}
          onClick={() => put(chosen, null)}
        >
          Take bed off
        </Button>
      </Group>
      {source ? (
        <PlanSheet
          source={source}
          unitName={unit.displayText}
          imageRef={image}
          onPointerUp={({ clientX, clientY }) => put(chosen, spotAt(clientX, clientY))}
        >
          {beds.filter(({ id }) => spots.of(id)).map(movable)}
        </PlanSheet>
      ) : (
        <Empty title="The plan has not reached this device">Connect to the network to download it.</Empty>
      )}
      {source && waiting.length > 0 && (
        <Part title="Beds to place" note={String(waiting.length)}>
          <Group gap={6}>{waiting.map(movable)}</Group>
        </Part>
      )}
      {confirm.dialog}
    </Section>
  );
}
