import { Button, Group, Text } from '@mantine/core';
import { IconBulb } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { useQuery } from '../../device/hooks/use-query';
import { suggestedOrigin, suggestedPrecautions } from '../../domain/cases/suggestions';
import { listStays } from '../../domain/census/list-stays';
import { isRealDate } from '../../domain/core/typed-date';
import { standingFlags } from '../../domain/people/flags';
import type { PersonRow } from '../../domain/people/person-row';
import { Offer } from '../../ui/offer';
import { useWorkplace } from '../../ui/workplace';

function Suggestion({ children, button }: { children: ReactNode; button?: ReactNode }): ReactElement {
  return (
    <Group gap={6} wrap="nowrap" c="dimmed">
      <IconBulb size={18} style={{ flex: 'none' }} />
      <Text size="sm">{children}</Text>
      {button}
    </Group>
  );
}

interface OriginProps {
  personId: string;
  onsetDate: string | null;
  value: string | null;
  onTake: (origin: string) => void;
}

export function OriginSuggestion({ personId, onsetDate, value, onTake }: OriginProps): ReactElement | null {
  const { caseOrigins } = useWorkplace().settings;
  const { data = [], loading } = useQuery(listStays, { id: personId }, { shown: false });
  if (loading || !onsetDate || !isRealDate(onsetDate)) return null;
  const suggested = suggestedOrigin(data.toReversed(), onsetDate);
  const thatDay = data.find((stay) => stay.date <= onsetDate);
  if (thatDay?.presence === 'gone' && thatDay.date < onsetDate)
    return (
      <Offer>
        They had left the home by this onset date. Check it: the case will count in their last unit’s rates.
      </Offer>
    );
  if (!suggested || !caseOrigins.includes(suggested.origin)) return null;
  const button = value !== suggested.origin && (
    <Button variant="subtle" fz="sm" px="xs" flex="none" onClick={() => onTake(suggested.origin)}>
      Use {suggested.origin}
    </Button>
  );
  return (
    <Suggestion button={button}>
      Suggested origin: {suggested.origin}, because {suggested.why}.
    </Suggestion>
  );
}

interface PrecautionProps {
  site: string;
  /** The infection type and organisms. */
  names: (string | null)[];
  person: PersonRow | null;
}

export function PrecautionSuggestion({ site, names, person }: PrecautionProps): ReactElement | null {
  const suggested = suggestedPrecautions(site, [
    ...names,
    ...standingFlags(person?.flags ?? []).map((flag) => flag.organism),
  ]);
  if (!suggested) return null;
  return (
    <Suggestion>
      Suggested:{' '}
      {[suggested.precautions.join(', plus ') || 'routine practices', suggested.advice].filter(Boolean).join(', ')}. You
      decide.
    </Suggestion>
  );
}
