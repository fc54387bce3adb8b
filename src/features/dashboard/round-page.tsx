import { Anchor, Badge, Checkbox, Group, Stack, Text, UnstyledButton } from '@mantine/core';
import { IconChevronRight, IconPoint } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { z } from 'zod';
import { useCommand } from '../../device/hooks/use-command';
import { useQuery } from '../../device/hooks/use-query';
import { can } from '../../domain/core/rights';
import { saveChecklist } from '../../domain/outbreaks/checklist';
import { checklistOn, describeRepeat } from '../../domain/outbreaks/daily-items';
import { outbreakTitle } from '../../domain/outbreaks/outbreak';
import type { OutbreakRow } from '../../domain/outbreaks/outbreak-row';
import { allOutbreaks } from '../../domain/outbreaks/search-outbreaks';
import { fullName } from '../../domain/people/person';
import { caseRights } from '../../domain/people/rights';
import { todaysRound, type Stop, type Task } from '../../domain/views/todays-round';
import { locationChoice, placesIn } from '../../ui/filters/location-choice';
import { useUrlFilters } from '../../ui/filters/use-url-filters';
import { useDialog, type Dialog } from '../../ui/forms/drafts';
import { BackLink } from '../../ui/layout/back-link';
import { PrintButton } from '../../ui/layout/on-paper';
import { Page, Section } from '../../ui/layout/page';
import { Empty, Loaded } from '../../ui/layout/query-states';
import { saveAndTell } from '../../ui/notify';
import { useFeatures } from '../../ui/screens/feature';
import { keeps, showDate, todayAt, useWorkplace } from '../../ui/workplace';
import { EarlyWarning } from '../early-warning';
import { ReportNotices } from '../notices';
import { Flags } from '../person-controls';
import { LocationBar } from './use-location';
import classes from './round.module.css';

type Doing = { task: Task; person: Stop['person'] };

function TaskDialog({ task, person, dialog }: Doing & { dialog: Dialog }): ReactNode {
  const kind = useFeatures()
    .flatMap(({ roundTasks }) => roundTasks?.[task.kind] ?? [])
    .at(0);
  return kind && <kind.Dialog task={task as never} person={person} dialog={dialog} />;
}

function RoundStop({
  stop: { person, precautions, tasks },
  onDo,
}: {
  stop: Stop;
  onDo: (doing: Doing) => void;
}): ReactElement {
  const [workplace, features] = [useWorkplace(), useFeatures()];
  return (
    <li className={classes.stop}>
      <div>
        <Text fw={600}>
          {person.personType === 'Client' && person.location && (
            <Text span inherit display="block" size="sm" c="dimmed">
              {person.location}
            </Text>
          )}
          {fullName(person)}
        </Text>
        <Group gap={4}>
          {precautions.map((name) => (
            <Badge key={name} color="red" variant="filled">
              {name}
            </Badge>
          ))}
          <Flags person={person} />
          {person.onLeave && <Badge color="gray">On leave</Badge>}
        </Group>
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
                <b>{task.title}</b> <span className={classes.detail}>{task.detail}</span>
              </span>
              {allowed && <IconChevronRight size={18} className="no-print" aria-hidden />}
            </UnstyledButton>
          );
        })}
      </div>
    </li>
  );
}

function OutbreakTasks({ outbreak }: { outbreak: OutbreakRow }): ReactNode {
  const [workplace, save] = [useWorkplace(), useCommand(saveChecklist)];
  const { id, facilityId, daysInOutbreak, activeCases } = outbreak;
  const today = todayAt(workplace, facilityId);
  // The page may have been open since yesterday.
  const startedFrom = checklistOn(outbreak, today);
  function toggle(itemId: string | number): void {
    const checklist = startedFrom.map((item) => (item.id === itemId ? { ...item, checked: !item.checked } : item));
    saveAndTell(save({ id, checklist, startedFrom }), 'Checklist saved');
  }
  return (
    <Section
      title={outbreakTitle(outbreak)}
      note={`Day ${daysInOutbreak}, ${activeCases} active`}
      actions={
        <Anchor component={Link} to={`/om/${id}`} size="sm" mih={24}>
          Open the outbreak
        </Anchor>
      }
    >
      <div>
        {/* Today's ticks stay in view, so that a slip of the finger can be undone. */}
        {startedFrom
          .filter(({ checkedDate }) => (checkedDate ?? today) === today)
          .map((item) => (
            <Checkbox
              key={item.id}
              label={item.text}
              description={describeRepeat(item, workplace.settings.dateFormat)}
              checked={item.checked}
              disabled={!can(workplace.user, caseRights.modify) || !keeps(workplace, facilityId)}
              onChange={() => toggle(item.id)}
            />
          ))}
      </div>
    </Section>
  );
}

export function RoundPage(): ReactElement {
  const workplace = useWorkplace();
  const filters = useUrlFilters(z.object({ location: locationChoice }));
  const place = placesIn(filters.values.location, workplace);
  const [round, outbreaks] = [useQuery(todaysRound, place), useQuery(allOutbreaks, { ...place, resolved: false })];
  const doing = useDialog<Doing>('round');
  return (
    <Stack gap="xs">
      <BackLink to="/dashboard">Dashboard</BackLink>
      <Page
        title="Today's Round"
        note={showDate(workplace, todayAt(workplace, place.facilityIds[0]))}
        actions={<PrintButton />}
      >
        <EarlyWarning />
        <LocationBar filters={filters} />
        <ReportNotices facilityIds={place.facilityIds} />
        {outbreaks.data?.map((outbreak) => (
          <OutbreakTasks key={outbreak.id} outbreak={outbreak} />
        ))}
        <Loaded query={round} what="the round">
          {(units) => (
            <Stack>
              {units.map(({ label, stops }) => (
                <Section key={label} title={label}>
                  <ul className={classes.stops}>
                    {stops.map((stop) => (
                      <RoundStop key={stop.person.id} stop={stop} onDo={doing.open} />
                    ))}
                  </ul>
                </Section>
              ))}
              {units.length === 0 && (
                <Empty title="Nothing is waiting">
                  Nobody here has an open case, a precaution, a pending lab or a time-out due.
                </Empty>
              )}
            </Stack>
          )}
        </Loaded>
        {doing.subject && <TaskDialog {...doing.subject} dialog={doing} />}
      </Page>
    </Stack>
  );
}
