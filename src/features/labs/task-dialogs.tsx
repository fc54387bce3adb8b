import type { ReactElement } from 'react';
import type { LabTask } from '../../domain/labs/views';
import type { TaskProps } from '../../ui/screens/feature';
import { LabDialog } from './lab-dialog';

export function LabTaskDialog({ task, person, dialog }: TaskProps<LabTask>): ReactElement {
  return <LabDialog mode="edit" lab={task.lab} person={person} dialog={dialog} />;
}
