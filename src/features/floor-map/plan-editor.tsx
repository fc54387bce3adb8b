import { Button, Text } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import { useId, useRef, useState, type ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { useFile } from '../../device/hooks/use-file';
import type { Plan, Spot } from '../../domain/floor-map/floor-plan';
import { setPlan } from '../../domain/floor-map/plan-commands';
import type { Bed, Unit } from '../../domain/places/places';
import { useConfirm } from '../../ui/forms/confirm-dialog';
import { Section } from '../../ui/layout/page';
import { Empty } from '../../ui/layout/query-states';
import { saveAndTell } from '../../ui/notify';
import { MovableBed } from './movable-bed';
import { partInView, PlanSheet } from './plan-sheet';
import { UploadPlanButton } from './upload-plan-button';
import { useSpots } from './use-spots';
import classes from './floor-map.module.css';

interface Props {
  unit: Unit;
  beds: readonly Bed[];
  plan: Plan;
  onDone: () => void;
}

/** Each move is saved as it is made. */
export function PlanEditor({ unit, beds, plan, onDone }: Props): ReactElement {
  const [source, spots, save] = [useFile(plan.image), useSpots(unit.id, plan), useCommand(setPlan)];
  const [confirm, help, trayTitle] = [useConfirm(), useId(), useId()];
  const [chosen, setChosen] = useState<number>();
  const [image, tray] = [useRef<HTMLImageElement>(null), useRef<HTMLElement>(null)];
  const waiting = beds.filter(({ id }) => !spots.of(id));

  function spotAt(clientX: number, clientY: number): Spot | undefined {
    const box = image.current?.getBoundingClientRect();
    return box && { x: ((clientX - box.left) / box.width) * 100, y: ((clientY - box.top) / box.height) * 100 };
  }

  /** On the tray, a bed comes off the plan. Anywhere else that is not the plan, it stays where it was. */
  function droppedAt(x: number, y: number): Spot | null | undefined {
    const holds = (box: ReturnType<typeof partInView> | null | undefined): boolean =>
      Boolean(box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom);
    if (holds(tray.current?.getBoundingClientRect())) return null;
    return holds(image.current && partInView(image.current)) ? spotAt(x, y) : undefined;
  }

  /** The middle of a tall plan may be off the screen, so the keyboard starts a bed in the middle of what is not. */
  function middleOfView(): Spot {
    const view = image.current && partInView(image.current);
    const spot = view && spotAt((view.left + view.right) / 2, (view.top + view.bottom) / 2);
    return { x: Math.round(spot?.x ?? 50), y: Math.round(spot?.y ?? 50) };
  }

  function put(bedId: number | undefined, spot: Spot | null | undefined): void {
    if (bedId !== undefined && spot !== undefined && (spot || spots.of(bedId))) spots.put(bedId, spot);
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
      onDrop={(x, y) => put(bed.id, droppedAt(x, y))}
      firstSpot={middleOfView}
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
      <Text id={help} c="dimmed" size="sm">
        Drag each bed to its place, or tap it and then tap the plan. Arrow keys move a bed, further with Shift. Each
        move is saved.
      </Text>
      {source ? (
        <div className={classes.editor}>
          <PlanSheet
            source={source}
            unitName={unit.displayText}
            imageRef={image}
            onPointerUp={({ clientX, clientY }) => put(chosen, spotAt(clientX, clientY))}
          >
            {beds.filter(({ id }) => spots.of(id)).map(movable)}
          </PlanSheet>
          <section ref={tray} aria-labelledby={trayTitle} className={classes.tray}>
            <h3 id={trayTitle}>Beds to place</h3>
            <p role="status">{waiting.length > 0 ? `${waiting.length} left` : 'All placed'}</p>
            <div className={classes.waiting}>
              {waiting.map((bed) => (
                <div key={bed.id}>{movable(bed)}</div>
              ))}
            </div>
            <Button
              variant="default"
              classNames={{ root: classes.takeOff }}
              disabled={chosen === undefined || !spots.of(chosen)}
              onClick={() => put(chosen, null)}
            >
              Take bed off
            </Button>
          </section>
        </div>
      ) : (
        <Empty title="The plan has not reached this device">Connect to the network to download it.</Empty>
      )}
      {confirm.dialog}
    </Section>
  );
}
