import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useQuery } from '../../device/hooks/use-query';
import { can } from '../../domain/core/permissions';
import { ppeChecklist } from '../../domain/ppe/checklist';
import { Loaded } from '../../ui/query-states';
import { useDraftState } from '../../ui/use-draft-state';
import { useWorkplace } from '../../ui/workplace';
import { PpeInformation } from '../ppe-information';
import { blankAudit, PpeChecklist, type PpeDraft } from './ppe-checklist';
import { UnitChoice, useUnitOnOffer } from './unit-choice';

export function ObservePpePage(): ReactElement {
  const { user } = useWorkplace();
  const checklist = useQuery(ppeChecklist, {});
  const draft = useDraftState<PpeDraft>('ppe-checklist', {
    ...blankAudit,
    unitId: null,
    started: false,
    auditTypeId: null,
  });
  const { values, change } = draft;
  const unit = useUnitOnOffer(values.unitId);

  if (unit && unit.id === values.unitId && values.started) {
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
    <UnitChoice
      title="Observe PPE"
      prompt="Choose the unit where you are watching PPE being put on or taken off."
      actions={
        <>
          <PpeInformation />
          {can(user, 'observation.record') && (
            <Button component={Link} to="/observe" variant="default">
              Hand hygiene instead
            </Button>
          )}
        </>
      }
      unit={unit}
      onChoose={(unitId) => change({ unitId, started: false })}
      onStart={(unitId) => change({ unitId, started: true })}
    />
  );
}
