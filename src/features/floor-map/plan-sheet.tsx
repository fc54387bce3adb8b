import type { CSSProperties, PointerEventHandler, ReactElement, ReactNode, Ref } from 'react';
import type { Spot } from '../../domain/floor-map/floor-plan';
import classes from './floor-map.module.css';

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

/** On a phone it keeps a size at which beds can be told apart, and scrolls inside itself. */
export function PlanSheet({ source, unitName, imageRef, onUnreadable, onPointerUp, children }: Props): ReactElement {
  return (
    <div className={classes.scroller}>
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
  );
}
