import { UnstyledButton } from '@mantine/core';
import { useEffect, useRef, useState, type KeyboardEvent, type PointerEvent, type ReactElement } from 'react';
import type { Spot } from '../../domain/floor-map/floor-plan';
import type { Bed } from '../../domain/places/places';
import { atSpot } from './plan-sheet';
import type { Spots } from './use-spots';
import classes from './floor-map.module.css';

/** A finger that moves less than this, in pixels, has tapped. */
const SLOP = 6;
const arrows = new Map<string, Spot>([
  ['ArrowLeft', { x: -1, y: 0 }],
  ['ArrowRight', { x: 1, y: 0 }],
  ['ArrowUp', { x: 0, y: -1 }],
  ['ArrowDown', { x: 0, y: 1 }],
]);

interface Props {
  bed: Bed;
  spots: Spots;
  chosen: boolean;
  onChoose: (bedId: number | undefined) => void;
  /** Gets where the marker's middle was let go, in the window. */
  onDrop: (x: number, y: number) => void;
  /** Where an arrow key puts a bed that is not on the plan. */
  firstSpot: () => Spot;
  describedBy: string;
}

export function MovableBed({ bed, spots, chosen, onChoose, onDrop, firstSpot, describedBy }: Props): ReactElement {
  const spot = spots.of(bed.id);
  const button = useRef<HTMLButtonElement>(null);
  const grab = useRef<{ x: number; y: number; middle: Spot; moved: boolean }>(undefined);
  /** Where its middle is in the window, while it is dragged. */
  const [pulled, setPulled] = useState<Spot>();
  const toggle = (): void => onChoose(chosen ? undefined : bed.id);

  // Going between the tray and the plan makes a new button, which must keep the keyboard.
  useEffect(() => {
    if (chosen) button.current?.focus();
  }, [chosen]);

  useEffect(() => {
    if (chosen) button.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [chosen, spot?.x, spot?.y]);

  function pick({ currentTarget, pointerId, clientX, clientY, button: pressed }: PointerEvent): void {
    if (pressed !== 0) return;
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    currentTarget.setPointerCapture(pointerId);
    grab.current = { x: clientX, y: clientY, middle: { x: left + width / 2, y: top + height / 2 }, moved: false };
  }

  function pull({ clientX, clientY }: PointerEvent): void {
    if (!grab.current) return;
    const by = { x: clientX - grab.current.x, y: clientY - grab.current.y };
    grab.current.moved ||= Math.hypot(by.x, by.y) > SLOP;
    const { moved, middle } = grab.current;
    if (moved) setPulled({ x: middle.x + by.x, y: middle.y + by.y });
  }

  function letGo(): void {
    grab.current = undefined;
    setPulled(undefined);
  }

  function drop({ clientX, clientY }: PointerEvent): void {
    if (!grab.current) return;
    const { x, y, middle, moved } = grab.current;
    letGo();
    if (moved) onDrop(middle.x + clientX - x, middle.y + clientY - y);
    else toggle();
  }

  function press(event: KeyboardEvent): void {
    const [arrow, step] = [arrows.get(event.key), event.shiftKey ? 5 : 1];
    if (arrow) spots.nudge(bed.id, spot ? { x: spot.x + arrow.x * step, y: spot.y + arrow.y * step } : firstSpot());
    else if (spot && (event.key === 'Delete' || event.key === 'Backspace')) spots.put(bed.id, null);
    else return;
    event.preventDefault();
    onChoose(bed.id);
  }

  const where = spot ? `${Math.round(spot.x)}% across, ${Math.round(spot.y)}% down` : 'not placed';
  return (
    <UnstyledButton
      ref={button}
      className={`${classes.marker} ${classes.movable}`}
      style={pulled ? { left: pulled.x, top: pulled.y } : spot ? atSpot(spot) : undefined}
      data-pulled={pulled && true}
      aria-label={`Bed ${bed.label}, ${where}`}
      aria-pressed={chosen}
      aria-describedby={describedBy}
      onPointerDown={pick}
      onPointerMove={pull}
      onPointerUp={drop}
      onPointerCancel={letGo}
      onKeyDown={press}
      // Only the keyboard's clicks: a pointer's also follow a drag, and land on a bed that a tap has just placed.
      onClick={({ detail }) => detail === 0 && toggle()}
    >
      <b>{bed.label}</b>
    </UnstyledButton>
  );
}
