import { Button } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useQuery } from '../../device/hooks/use-query';
import { can } from '../../domain/core/rights';
import { observationRights } from '../../domain/hand-hygiene/rights';
import { ppeChecklist } from '../../domain/ppe/checklist';
import { useOwnPlace } from '../../ui/filters/own-place';
import { useConfirm } from '../../ui/forms/confirm-dialog';
import { useDraftState } from '../../ui/forms/use-draft-state';
import { Loaded } from '../../ui/layout/query-states';
import { useWorkplace } from '../../ui/workplace';
import { PpeInformation } from '../ppe-information';
import { blankAudit, isBegun, PpeChecklist, type PpeDraft } from './ppe-checklist';
import { UnitChoice, useUnitToObserve } from './unit-choice';

export function ObservePpePage(): ReactElement {
  const { user, places, units } = useWorkplace();
  const checklist = useQuery(ppeChecklist, {});
  const draft = useDraftState<PpeDraft>('ppe-checklist', {
    ...blankAudit,
    unitId: null,
    started: false,
    auditTypeId: null,
  });
  const { values, change } = draft;
  const [[chosenId, choose], confirm] = [useState(values.unitId), useConfirm()];
  const unit = useUnitToObserve(values.started ? values.unitId : null);
  useOwnPlace(unit?.facilityId, unit?.id);

  function start(unitId: number): void {
    const begin = (audit = {}): void => change({ ...audit, unitId, started: true });
    if (unitId === values.unitId || !isBegun(values)) return begin();
    const begunOn = units.find(({ id }) => id === values.unitId);
    const here = places.distinctUnitName(unitId);
    confirm.ask({
      title: `An audit on ${begunOn ? places.distinctUnitName(begunOn.id) : 'another unit'} is not saved`,
      children: `Move it only if you saw it on ${here}. To finish it where it was begun, cancel and start on that unit.`,
      otherwise: { label: `Move it to ${here}`, act: () => begin() },
      confirmLabel: 'Discard it',
      onConfirm: () => begin(blankAudit),
    });
  }

  if (unit) {
    // Once loaded it stands alone, so that it can fill the screen down to the thumb.
    return checklist.data ? (
      <PpeChecklist unit={unit} checklist={checklist.data} {...draft} />
    ) : (
      <Loaded query={checklist} what="the PPE steps">
        {() => null}
      </Loaded>
    );
  }
  return (
    <>
      <UnitChoice
        title="Observe PPE"
        prompt="Choose the unit where you are watching PPE being put on or taken off."
        actions={
          <>
            <PpeInformation />
            {can(user, observationRights.record) && (
              <Button component={Link} to="/observe" variant="default">
                Hand hygiene instead
              </Button>
            )}
          </>
        }
        lastId={chosenId}
        onChoose={choose}
        onStart={start}
      />
      {confirm.dialog}
    </>
  );
}
