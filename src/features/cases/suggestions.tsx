import { Button, Group, Text } from '@mantine/core';
import { IconBulb } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { useQuery } from '../../device/hooks/use-query';
import { caseOriginList, infectionTypeList, precautionTypeList, siteList } from '../../domain/case-record/lists';
import {
  suggestedOrigin,
  suggestedPrecautions,
  type PrecautionAdvice,
  type Suspected,
} from '../../domain/cases/suggestions';
import { listStays } from '../../domain/census/list-stays';
import { organismList } from '../../domain/labs/lists';
import { standingFlags } from '../../domain/people/flags';
import type { PersonRow } from '../../domain/people/person-row';
import { daysBetween } from '../../domain/time/calendar';
import { isRealDate } from '../../domain/time/typed-date';
import { Offer } from '../../ui/layout/offer';
import { useList } from '../lists';

function Suggestion({ children, button }: { children: ReactNode; button?: ReactNode }): ReactElement {
  return (
    <Group gap={6} wrap="nowrap" c="dimmed">
      <IconBulb size={18} style={{ flex: 'none' }} />
      <Text size="sm">{children}</Text>
      {button}
    </Group>
  );
}

/** An infection that someone arrives with began within about this long. */
const DAYS_BROUGHT_IN = 14;

interface OriginProps {
  personId: string;
  onsetDate: string | null;
  value: string | null;
  onTake: (origin: string) => void;
}

export function OriginSuggestion({ personId, onsetDate, value, onTake }: OriginProps): ReactElement | null {
  const origins = useList(caseOriginList);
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
  const first = data.at(-1);
  if (first?.kind === 'admit' && !first.dateAssumed && daysBetween(onsetDate, first.date) > DAYS_BROUGHT_IN)
    return (
      <Offer>
        This is {daysBetween(onsetDate, first.date)} days before their admission. Check it: the case will count in that
        period’s rates.
      </Offer>
    );
  const entry = suggested && origins.entryFor(suggested.origin);
  if (!entry || entry.archived) return null;
  const origin = entry.displayText;
  const button = !origins.is(value, suggested.origin) && (
    <Button variant="subtle" fz="sm" px="xs" flex="none" onClick={() => onTake(origin)}>
      Use {origin}
    </Button>
  );
  return (
    <Suggestion button={button}>
      Suggested origin: {origin}, because {suggested.why}.
    </Suggestion>
  );
}

export function usePrecautionAdvice(): (suspected: Suspected) => PrecautionAdvice | undefined {
  const lists = {
    sites: useList(siteList),
    infectionTypes: useList(infectionTypeList),
    organisms: useList(organismList),
  };
  return (suspected) => suggestedPrecautions(suspected, lists);
}

type PrecautionProps = Omit<Suspected, 'organisms'> &
  Partial<Pick<Suspected, 'organisms'>> & { person: PersonRow | null };

export function PrecautionSuggestion({ organisms = [], person, ...infection }: PrecautionProps): ReactElement | null {
  const kinds = useList(precautionTypeList);
  const adviceFor = usePrecautionAdvice();
  const suggested = adviceFor({ ...infection, organisms: [...organisms, ...standingFlags(person?.flags ?? [])] });
  if (!suggested) return null;
  const names = suggested.precautions.map((code) => kinds.labelFor(code));
  return (
    <Suggestion>
      Suggested: {[names.join(', plus ') || 'routine practices', suggested.advice].filter(Boolean).join(', ')}. You
      decide.
    </Suggestion>
  );
}
