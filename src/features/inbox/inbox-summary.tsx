import { Paper, Text } from '@mantine/core';
import { IconChevronRight, IconInbox } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useQuery } from '../../device/hooks/use-query';
import { fullName } from '../../domain/people/person';
import { showCount } from '../../domain/text/count';
import { listInbox } from '../../domain/views/inbox';
import type { placesIn } from '../../ui/filters/location-choice';
import { Offer } from '../../ui/layout/offer';
import classes from './inbox.module.css';

const MOST_NAMED = 3;

/** For the round and the dashboard, which show signals themselves. */
export function InboxSummary(place: ReturnType<typeof placesIn>): ReactNode {
  const { data: items = [], error } = useQuery(listInbox, place);
  if (error !== undefined) return <Offer>The inbox could not be read. {error}</Offer>;
  const named = items.filter(({ kind }) => kind !== 'signal').slice(0, MOST_NAMED);
  if (named.length === 0) return null;
  const urgent = items.filter((item) => item.urgent).length;
  return (
    <Paper component={Link} to="/inbox" withBorder className={classes.summary} data-urgent={urgent > 0 || undefined}>
      <IconInbox size={22} aria-hidden />
      <div>
        <Text fw={600}>
          Inbox: {showCount(items.length)} waiting{urgent > 0 && `, ${showCount(urgent)} urgent`}
        </Text>
        {named.map(({ key, title, person }) => (
          <Text key={key} size="sm">
            {title}
            {person && (
              <Text span inherit c="dimmed">
                {` · ${[fullName(person), person.status === 'C' && person.location].filter(Boolean).join(', ')}`}
              </Text>
            )}
          </Text>
        ))}
      </div>
      <IconChevronRight color="var(--mantine-color-dimmed)" className="no-print" aria-hidden />
    </Paper>
  );
}
