import { Avatar, Badge, Box, Group, Text, UnstyledButton } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { useFile } from '../../device/hooks/use-file';
import { flagLabel, standingFlags, type Flag } from '../../domain/people/flags';
import { fullName, shownId, statusLabel } from '../../domain/people/person';
import type { PersonRow } from '../../domain/people/person-row';
import { useWorkplace } from '../../ui/workplace';

function Photo({ person, size }: { person: PersonRow; size: number }): ReactElement {
  return <Avatar src={useFile(person.photo)} size={size} alt={`Photo of ${fullName(person)}`} />;
}

/** An organism's name can be longer than the room beside a person's. */
const WRAPPING = { label: { whiteSpace: 'normal', overflowWrap: 'anywhere', textAlign: 'start' } } as const;

export function FlagBadge({ flag }: { flag: Flag }): ReactElement {
  return (
    <Badge color="grape" miw={0} maw="100%" h="auto" styles={WRAPPING}>
      {flagLabel(flag)}
    </Badge>
  );
}

export function Flags({ person }: { person: PersonRow }): ReactElement[] {
  const byLabel = new Map(standingFlags(person.flags).map((flag) => [flagLabel(flag), flag]));
  return [...byLabel.values()].map((flag) => <FlagBadge key={flag.id} flag={flag} />);
}

interface Props {
  person: PersonRow | null;
  /** Makes the name a button. */
  onOpen?: () => void;
  /** They go beside the name. */
  children?: ReactNode;
  badges?: ReactNode;
}

/** A photo and a name, with the ID and standing flags under it. */
export function PersonCell({ person, onOpen, children, badges }: Props): ReactElement {
  const { patientIdField } = useWorkplace().settings;
  const name = person ? fullName(person) : 'Now at another facility';
  return (
    <Group gap={8} wrap="nowrap">
      {person && <Photo person={person} size={32} />}
      <Box miw={0}>
        <Text
          component="div"
          fw={600}
          size="sm"
          w="max-content"
          maw={{ base: '100%', md: '11.25rem' }}
          style={{ whiteSpace: 'normal', overflowWrap: 'anywhere' }}
        >
          {onOpen ? (
            <UnstyledButton fz="inherit" fw="inherit" mih={24} onClick={onOpen}>
              {name}
            </UnstyledButton>
          ) : (
            name
          )}
          {children}
        </Text>
        <Group gap={4} maw={{ md: '11.25rem' }}>
          <Text c="dimmed" size="xs" maw={120} truncate>
            {person && shownId(person, patientIdField)}
          </Text>
          {person && <Flags person={person} />}
          {badges}
        </Group>
      </Box>
    </Group>
  );
}

/** Who a dialog is about, under its title. */
export function PersonSummary({
  person,
  named,
  children,
}: {
  person: PersonRow;
  named?: boolean;
  children?: ReactNode;
}): ReactElement {
  const { patientIdField } = useWorkplace().settings;
  const facts = [
    named && fullName(person),
    shownId(person, patientIdField),
    person.facility,
    person.status === 'C' && person.location,
  ];
  return (
    <Group gap="sm" wrap="nowrap">
      <Photo person={person} size={48} />
      <Group gap={6} miw={0}>
        <Text c="dimmed" w="100%" style={{ overflowWrap: 'anywhere' }}>
          {facts.filter(Boolean).join(' · ')}
        </Text>
        <Badge color={statusLabel(person) === 'Active' ? 'green' : 'gray'}>{statusLabel(person)}</Badge>
        {person.personType === 'Staff' && (
          <Badge color="gray">{['Staff', person.employeeType].filter(Boolean).join(': ')}</Badge>
        )}
        <Flags person={person} />
        {children}
      </Group>
    </Group>
  );
}
