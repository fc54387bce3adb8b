import { Group, Paper, Stack, Text, Title } from '@mantine/core';
import { IconFileSearch, type Icon } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useQuery } from '../../device/hooks/use-query';
import { can } from '../../domain/core/rights';
import { countReviews } from '../../domain/lab-reports/list-reports';
import { labRights } from '../../domain/labs/rights';
import { showCount } from '../../domain/text/count';
import { todaysRound } from '../../domain/views/todays-round';
import { Loaded } from '../../ui/layout/query-states';
import { useFeatures } from '../../ui/screens/feature';
import { useWorkplace } from '../../ui/workplace';
import { useUnmatched } from '../labs';
import type { Place } from './case-panels';
import { SectionLink } from './section-link';
import { tasksIn } from './waiting';
import classes from './dashboard.module.css';

interface DueProps {
  to: string;
  icon: Icon;
  count: number;
  /** Those that are still owed, but are not due today. */
  earlier?: number;
  words: [one: string, many?: string];
}

function Due({ to, icon: Picture, count, earlier = 0, words: [one, many = `${one}s`] }: DueProps): ReactElement | null {
  if (count + earlier === 0) return null;
  return (
    <Paper component={Link} to={to} withBorder className={classes.due}>
      <Picture size={22} stroke={1.7} aria-hidden />
      <b>{showCount(count)}</b>{' '}
      <span>
        {count === 1 ? one : many}
        {earlier > 0 && `, and ${showCount(earlier)} missed earlier`}
      </span>
    </Paper>
  );
}

function LabReviewsDue({ facilityIds }: Place): ReactElement {
  const { waiting = 0, unchecked = 0 } = useQuery(countReviews, { facilityIds }, { shown: false }).data ?? {};
  const review = { to: '/labresults/review', icon: IconFileSearch };
  return (
    <>
      <Due {...review} count={waiting} words={['lab report to read', 'lab reports to read']} />
      <Due {...review} count={useUnmatched()} words={['lab message to match', 'lab messages to match']} />
      <Due {...review} count={unchecked} words={['earlier result to check', 'earlier results to check']} />
    </>
  );
}

export function DuePanel({ place }: { place: Place }): ReactElement {
  const [{ user }, round] = [useWorkplace(), useQuery(todaysRound, place, { shown: false })];
  const kinds = useFeatures().flatMap(({ roundTasks = {} }) => Object.entries(roundTasks));
  return (
    <Stack component="section" aria-label="Due Today" gap="xs">
      <Group justify="space-between">
        <Title order={2}>Due Today</Title>
        <SectionLink to="/round">Open the round</SectionLink>
      </Group>
      <Loaded query={round} what="the round">
        {(units) => {
          const tasks = tasksIn(units);
          return (
            <Stack gap="xs">
              {tasks.length === 0 && <Text c="dimmed">Nothing is waiting on the round.</Text>}
              <div className={`${classes.dues} hidden-if-empty`}>
                {kinds.map(([kind, { icon, counts }]) => (
                  <Due
                    key={kind}
                    to="/round"
                    icon={icon}
                    count={tasks.filter((task) => task.kind === kind && !task.earlier).length}
                    earlier={tasks.filter((task) => task.kind === kind && task.earlier).length}
                    words={counts}
                  />
                ))}
                {can(user, labRights.modify) && <LabReviewsDue {...place} />}
              </div>
            </Stack>
          );
        }}
      </Loaded>
    </Stack>
  );
}
