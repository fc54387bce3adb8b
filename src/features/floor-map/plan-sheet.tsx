import { Button, Group } from '@mantine/core';
import { IconZoomIn, IconZoomOut } from '@tabler/icons-react';
import {
  useRef,
  useState,
  type CSSProperties,
  type PointerEventHandler,
  type ReactElement,
  type ReactNode,
  type Ref,
} from 'react';
import { flushSync } from 'react-dom';
import type { Spot } from '../../domain/floor-map/floor-plan';
import classes from './floor-map.module.css';

const MOST_ZOOM = 4;

export function atSpot({ x, y }: Spot): CSSProperties {
  return { left: `${x}%`, top: `${y}%` };
}

interface Props {
  source: string;
  unitName: string;
  imageRef?: Ref<HTMLImageElement>;
  onUnreadable?: () => void;
  onPointerUp?: PointerEventHandler;
  /** Markers, each placed with `atSpot`. */
  children: ReactNode;
}

/** It fits the screen's width. Zoomed in, for small print or crowded beds, it scrolls inside itself. */
export function PlanSheet({ source, unitName, imageRef, onUnreadable, onPointerUp, children }: Props): ReactElement {
  const [zoom, setZoom] = useState(1);
  const scroller = useRef<HTMLDivElement>(null);

  function zoomTo(next: number): void {
    const frame = scroller.current;
    if (!frame) return;
    const [middle, top] = [(frame.scrollLeft + frame.clientWidth / 2) / frame.scrollWidth, frame.scrollTop / zoom];
    flushSync(() => setZoom(next));
    frame.scrollTo(middle * frame.scrollWidth - frame.clientWidth / 2, top * next);
  }

  return (
    <div className={classes.plan}>
      <Group gap="xs" className="no-print">
        <Button
          variant="default"
          data-repeats
          leftSection={<IconZoomIn size={18} />}
          disabled={zoom === MOST_ZOOM}
          onClick={() => zoomTo(zoom + 1)}
        >
          Zoom in
        </Button>
        <Button
          variant="default"
          data-repeats
          leftSection={<IconZoomOut size={18} />}
          disabled={zoom === 1}
          onClick={() => zoomTo(zoom - 1)}
        >
          Zoom out
        </Button>
      </Group>
      <div
        ref={scroller}
        className={classes.scroller}
        {...(zoom > 1 && { 'data-zoomed': true, tabIndex: 0, role: 'group', 'aria-label': 'Plan, scrollable' })}
      >
        <div className={classes.margin} style={{ '--zoom': zoom } as CSSProperties}>
          <div className={classes.sheet}>
            <img
              ref={imageRef}
              src={source}
              alt={`Floor plan of ${unitName}`}
              draggable={false}
              onError={onUnreadable}
              onPointerUp={onPointerUp}
            />
            {children}
          </div>
        </div>
      </div>
    </div>
  );
}

/** The part of the plan's picture that is on the screen, in the window's pixels. */
export function partInView(image: HTMLImageElement): Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'> {
  const whole = image.getBoundingClientRect();
  const frame = image.closest(`.${classes.scroller}`)?.getBoundingClientRect() ?? whole;
  return {
    left: Math.max(whole.left, frame.left),
    right: Math.min(whole.right, frame.right),
    top: Math.max(whole.top, frame.top, 0),
    bottom: Math.min(whole.bottom, frame.bottom, innerHeight),
  };
}
