import { Badge, Group, Text, UnstyledButton } from '@mantine/core';
import { IconChevronRight, IconPoint } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { can } from '../../domain/core/rights';
import { fullName } from '../../domain/people/person';
import type { Stop, Task } from '../../domain/views/todays-round';
import type { Dialog } from '../../ui/forms/drafts';
import { useFeatures } from '../../ui/screens/feature';
import { keeps, useWorkplace } from '../../ui/workplace';
import { Flags, PrecautionBadge } from '../person-controls';
import classes from './round.module.css';

export type Doing = { task: Task; person: Stop['person'] };

export function TaskDialog({ task, person, dialog }: Doing & { dialog: Dialog }): ReactNode {
  const kind = useFeatures()
    .flatMap(({ roundTasks }) => roundTasks?.[task.kind] ?? [])
    .at(0);
  return kind && <kind.Dialog task={task as never} person={person} dialog={dialog} />;
}

export interface RoundHandlers {
  onDo: (doing: Doing) => void;
  onOpenPerson: (personId: string) => void;
}

/** A line would otherwise break at a date's hyphens. */
function Detail({ text }: { text: string }): ReactElement {
  return (
    <span className={classes.detail}>
      {text.split(/(\d{2,4}-\d\d-\d{2,4})/).map((part, at) => (at % 2 ? <span key={at}>{part}</span> : part))}
    </span>
  );
}

function Marks({ person, precautions }: Stop): ReactElement {
  return (
    <Group gap={4}>
      {precautions.map((name) => (
        <PrecautionBadge key={name} name={name} />
      ))}
      <Flags person={person} />
      {person.onLeave && <Badge color="gray">On leave</Badge>}
    </Group>
  );
}

/** Someone with nothing to be done takes one quiet line, so that the tasks stand out. */
function MarkedStop({ stop, onOpenPerson }: RoundHandlers & { stop: Stop }): ReactElement {
  const { person } = stop;
  return (
    <li className={classes.stop} data-marked>
      <UnstyledButton className={classes.person} onClick={() => onOpenPerson(person.id)}>
        {person.personType === 'Client' && person.location && <span className={classes.room}>{person.location} </span>}
        <span className={classes.name}>{fullName(person)}</span>
      </UnstyledButton>
      <Marks {...stop} />
    </li>
  );
}

function RoundStop({ stop, onDo, onOpenPerson }: RoundHandlers & { stop: Stop }): ReactElement {
  const { person, tasks } = stop;
  const [workplace, features] = [useWorkplace(), useFeatures()];
  return (
    <li className={classes.stop}>
      <div>
        <UnstyledButton className={classes.person} onClick={() => onOpenPerson(person.id)}>
          {person.personType === 'Client' && person.location && (
            <Text span display="block" size="sm" c="dimmed">
              {person.location}
            </Text>
          )}
          <span className={classes.name}>{fullName(person)}</span>
        </UnstyledButton>
        <Marks {...stop} />
      </div>
      <div>
        {tasks.map((task, at) => {
          const kind = features.flatMap(({ roundTasks }) => roundTasks?.[task.kind] ?? []).at(0);
          const Picture = kind?.icon ?? IconPoint;
          const allowed =
            kind && can(workplace.user, kind.right) && (kind.anywhere ?? keeps(workplace, person.facilityId));
          return (
            <UnstyledButton
              key={at}
              className={classes.task}
              disabled={!allowed}
              onClick={() => onDo({ task, person })}
            >
              <Picture size={20} aria-hidden />
              <span>
                <b>{task.title}</b> <Detail text={task.detail} />
              </span>
              {allowed && <IconChevronRight size={18} className="no-print" aria-hidden />}
            </UnstyledButton>
          );
        })}
      </div>
    </li>
  );
}

export function RoundStops({ stops, ...handlers }: RoundHandlers & { stops: Stop[] }): ReactElement {
  return (
    <ul className={classes.stops}>
      {stops.map((stop) => {
        const Shown = stop.tasks.length > 0 ? RoundStop : MarkedStop;
        return <Shown key={stop.person.id} stop={stop} {...handlers} />;
      })}
    </ul>
  );
}
