import type { ReactElement } from 'react';
import { fullName } from '../../domain/people/person';
import type { TimeOutTask } from '../../domain/treatments/views';
import type { TaskProps } from '../../ui/screens/feature';
import { TimeOutDialog } from './time-out-dialog';

export function TimeOutTaskDialog({ task, person, dialog }: TaskProps<TimeOutTask>): ReactElement {
  return <TimeOutDialog treatment={task.treatment} name={fullName(person)} dialog={dialog} />;
}
