import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useQuery } from '../../device/hooks/use-query';
import { can } from '../../domain/core/rights';
import { quotaProgress } from '../../domain/hand-hygiene/quotas';
import { ppeRights } from '../../domain/ppe/rights';
import { useOwnPlace } from '../../ui/filters/own-place';
import { QuotaBar } from '../../ui/layout/quota-bar';
import { useWorkplace } from '../../ui/workplace';
import { FeedbackCard } from './feedback-card';
import { UnitChoice, useUnitToObserve } from './unit-choice';
import { freshWalk, useWalk, type WalkStore } from './use-walk';
import { WalkInProgress } from './walk-in-progress';

function NextWalk({ walk, change }: WalkStore): ReactElement {
  const { user, keptFacilities, places } = useWorkplace();
  const quotas = useQuery(quotaProgress, { facilityIds: keptFacilities.map(({ id }) => id) }).data ?? [];
  const [behind] = quotas
    .filter(({ left }) => left > 0)
    .toSorted((a, b) => a.observed / a.quota - b.observed / b.quota);
  return (
    <UnitChoice
      title="Observe"
      prompt={`Choose the unit where you are observing hand hygiene.${behind && quotas.length > 1 ? ` ${places.distinctUnitName(behind.unitId)} is furthest from its quota.` : ''}`}
      actions={
        can(user, ppeRights.record) && (
          <Button component={Link} to="/observe/ppe" variant="default">
            Audit PPE instead
          </Button>
        )
      }
      lastId={walk.unitId}
      onChoose={(unitId) => change({ unitId, startedAt: null })}
      onStart={(unitId) => change({ ...freshWalk, unitId, startedAt: Date.now() })}
      under={(id) => {
        const progress = quotas.find(({ unitId }) => unitId === id);
        // The room is kept while it loads, so that Start does not move under a thumb.
        return <div style={{ minHeight: 40 }}>{progress && <QuotaBar progress={progress} />}</div>;
      }}
    />
  );
}

export function ObservePage(): ReactElement {
  const store = useWalk();
  const { walk, change } = store;
  const { startedAt, endedAt } = walk;
  const unit = useUnitToObserve(startedAt === null ? null : walk.unitId);
  useOwnPlace(unit?.facilityId, unit?.id);
  if (!unit || startedAt === null) return <NextWalk {...store} />;
  return endedAt === null ? (
    <WalkInProgress unit={unit} startedAt={startedAt} {...store} />
  ) : (
    <FeedbackCard
      unit={unit}
      startedAt={startedAt}
      endedAt={endedAt}
      ownIds={walk.ownIds}
      onResume={() => change({ endedAt: null })}
      onDone={() => change({ startedAt: null })}
    />
  );
}
