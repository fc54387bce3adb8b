import { Text } from '@mantine/core';
import { IconInbox } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useQuery } from '../../device/hooks/use-query';
import { fullName } from '../../domain/people/person';
import { showCount } from '../../domain/text/count';
import { listInbox } from '../../domain/views/inbox';
import type { placesIn } from '../../ui/filters/location-choice';
import { LinkLine } from '../../ui/layout/link-line';
import { Offer } from '../../ui/layout/offer';

const MOST_NAMED = 3;

/** For the round and the dashboard, which show signals themselves. */
export function InboxSummary(place: ReturnType<typeof placesIn>): ReactNode {
  const { data: items = [], error } = useQuery(listInbox, place);
  if (error !== undefined) return <Offer>The inbox could not be read. {error}</Offer>;
  const named = items.filter(({ kind }) => kind !== 'signal').slice(0, MOST_NAMED);
  if (named.length === 0) return null;
  const urgent = items.filter((item) => item.urgent).length;
  return (
    <LinkLine to="/inbox" urgent={urgent > 0} icon={<IconInbox size={22} aria-hidden />}>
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
    </LinkLine>
  );
}
