import { Badge, Group, Paper, Stack, Text, Title, UnstyledButton } from '@mantine/core';
import { IconPoint } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { useQuery } from '../../device/hooks/use-query';
import { can } from '../../domain/core/rights';
import { fullName, statusLabel } from '../../domain/people/person';
import type { PersonRow } from '../../domain/people/person-row';
import { listInbox, type InboxRow } from '../../domain/views/inbox';
import { useDialog } from '../../ui/forms/drafts';
import { Hint } from '../../ui/layout/page';
import { useFeatures, type Feature } from '../../ui/screens/feature';
import { keeps, showInstant, useWorkplace } from '../../ui/workplace';
import { Flags } from '../person-controls';
import classes from './inbox.module.css';

type Kind = NonNullable<Feature['inboxItems']>[string];

function Whose({ person, onOpen }: { person: PersonRow; onOpen: (personId: string) => void }): ReactElement {
  const { facilities } = useWorkplace();
  const isHere = person.status === 'C' && !person.onLeave;
  const where = [facilities.length > 1 && person.facility, person.personType === 'Client' && person.location];
  return (
    <Group gap="0 8px">
      <UnstyledButton className={classes.person} onClick={() => onOpen(person.id)}>
        {fullName(person)}
      </UnstyledButton>
      {person.status === 'C' && <Hint>{where.filter(Boolean).join(', ')}</Hint>}
      {person.personType === 'Staff' && <Badge color="gray">Staff</Badge>}
      {!isHere && <Badge color="gray">{statusLabel(person)}</Badge>}
      <Flags person={person} />
    </Group>
  );
}

interface CardProps {
  item: InboxRow;
  kind: Kind | undefined;
  open: (step: string) => void;
  onOpenPerson: ((personId: string) => void) | undefined;
}

function ItemCard({ item, kind, open, onOpenPerson }: CardProps): ReactElement {
  const workplace = useWorkplace();
  const { title, detail, urgent, person, facilityId, since } = item;
  const Picture = kind?.icon ?? IconPoint;
  const mayAct = kind && can(workplace.user, kind.right) && (facilityId === null || keeps(workplace, facilityId));
  return (
    <Paper
      component="article"
      aria-label={person ? `${title}, ${fullName(person)}` : title}
      withBorder
      className={classes.card}
      data-urgent={urgent || undefined}
    >
      <Picture size={22} aria-hidden />
      <Stack gap={4}>
        <Group justify="space-between" gap="0 8px" align="baseline">
          <Title order={onOpenPerson ? 2 : 3} size="h4" flex="1 1 240px">
            {title}
          </Title>
          <Group gap="xs">
            {urgent && <Badge color="red">Urgent</Badge>}
            <Hint>{showInstant(workplace, since, facilityId ?? undefined)}</Hint>
          </Group>
        </Group>
        {person && onOpenPerson && <Whose person={person} onOpen={onOpenPerson} />}
        <Text size="sm">{detail}</Text>
        {kind?.Notes && <kind.Notes item={item as never} open={open} />}
      </Stack>
      {mayAct && (
        <div className={`${classes.actions} no-print`}>
          <kind.Actions item={item as never} open={open} />
        </div>
      )}
    </Paper>
  );
}

interface Props {
  /** Tells this list's unfinished dialog from another's. */
  name: string;
  items: readonly InboxRow[];
  /** Without it, the cards are on that person's own page. */
  onOpenPerson?: (personId: string) => void;
}

export function ItemCards({ name, items, onOpenPerson }: Props): ReactElement {
  const features = useFeatures();
  const kindOf = ({ kind }: InboxRow): Kind | undefined => features.flatMap((each) => each.inboxItems?.[kind] ?? [])[0];
  const doing = useDialog<{ item: InboxRow; step: string }>(name);
  const ItemDialog = doing.subject && kindOf(doing.subject.item)?.Dialog;
  return (
    <>
      {items.map((item) => (
        <ItemCard
          key={item.key}
          item={item}
          kind={kindOf(item)}
          open={(step) => doing.open({ item, step })}
          onOpenPerson={onOpenPerson}
        />
      ))}
      {doing.subject && ItemDialog && (
        <ItemDialog item={doing.subject.item as never} step={doing.subject.step} dialog={doing} />
      )}
    </>
  );
}

export function ItemsOfPerson({ person }: { person: PersonRow }): ReactNode {
  const { data = [] } = useQuery(listInbox, { personId: person.id });
  return <ItemCards name={`inbox of ${person.id}`} items={data} />;
}
