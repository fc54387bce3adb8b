import { Alert } from '@mantine/core';
import type { ReactElement } from 'react';
import type { CaseRow } from '../../domain/cases/case-row';
import { describeCause, describeVerdict } from '../../domain/cases/describe-case';
import { showInstant, useWorkplace } from '../../ui/workplace';

/** Says that the verdict changed although nobody had changed the case. */
export function CriteriaChangeNotice({ infection }: { infection: CaseRow }): ReactElement | null {
  const workplace = useWorkplace();
  const { criteriaChange: change, facilityId } = infection;
  if (!change || !workplace.settings.rulesEngineEnabled) return null;
  const [became, now] = [describeVerdict(change.became), describeVerdict(infection)];
  return (
    <Alert color="gray" py="xs" role="note" aria-label="Changed criteria">
      Judged again for surveillance on {showInstant(workplace, change.at, facilityId)} {describeCause(change)}. It was{' '}
      <b>{describeVerdict(change.was)}</b>, and became <b>{became}</b>.{' '}
      {now === became ? change.why : `With what has been entered since, it is ${now}.`}
    </Alert>
  );
}
