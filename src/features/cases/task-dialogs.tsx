import type { ReactElement } from 'react';
import type { CaseTask, PrecautionTask } from '../../domain/cases/views';
import type { TaskProps } from '../../ui/screens/feature';
import { CaseDialog } from './case-dialog';
import { PrecautionDialog } from './precaution-dialog';

export function CaseTaskDialog({ task, dialog }: TaskProps<CaseTask>): ReactElement {
  return <CaseDialog caseId={task.caseId} dialog={dialog} />;
}

export function PrecautionTaskDialog({ task, dialog }: TaskProps<PrecautionTask>): ReactElement {
  return <PrecautionDialog of={task.precaution} precaution={task.precaution} dialog={dialog} />;
}
