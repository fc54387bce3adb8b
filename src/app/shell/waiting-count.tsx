import { use, useEffect, useState, type ReactElement } from 'react';
import { matchPath, useLocation } from 'react-router-dom';
import { useQuery } from '../../device/hooks/use-query';
import { can } from '../../domain/core/rights';
import { counted } from '../../domain/reports/chart';
import { useChosenPlace } from '../../ui/filters/chosen-place';
import { placesIn } from '../../ui/filters/location-choice';
import type { Waiting } from '../../ui/screens/waiting';
import { todayAt, useWorkplace, WorkplaceContext } from '../../ui/workplace';
import { screens } from '../screens/features';
import classes from './side-menu.module.css';

const MOST_SHOWN = 99;

/** Says nothing while it cannot count. The screen itself says why. */
function Count({ id, waiting }: { id: string; waiting: Waiting }): ReactElement | null {
  const place = placesIn(useChosenPlace().place, useWorkplace());
  const { data, loading } = useQuery(waiting.query, waiting.input(place), { shown: false, background: true });
  const count = loading || data === undefined ? 0 : waiting.count(data);
  if (count === 0) return null;
  const words = counted(count, ...waiting.words);
  return (
    <span
      id={id}
      role="img"
      aria-label={words}
      className={classes.count}
      data-urgent={waiting.isUrgent?.(data) || undefined}
    >
      {count > MOST_SHOWN ? `${MOST_SHOWN}+` : count}
    </span>
  );
}

export function WaitingCount({ id, load }: { id: string; load: () => Promise<Waiting> }): ReactElement | null {
  const [workplace, { pathname }] = [use(WorkplaceContext), useLocation()];
  const [waiting, setWaiting] = useState<Waiting>();
  const mayLoad = !waiting && screens.some(({ path, light }) => !light && matchPath(path, pathname));
  useEffect(() => {
    if (mayLoad) load().then(setWaiting, () => undefined);
  }, [mayLoad, load]);
  if (!workplace || !waiting || (waiting.right && !can(workplace.user, waiting.right))) return null;
  // Work falls due at midnight, when no record changes.
  return <Count key={todayAt(workplace)} id={id} waiting={waiting} />;
}
