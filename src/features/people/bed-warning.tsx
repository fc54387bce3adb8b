import { Alert, Checkbox, Stack, Text } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useAsk, useQuery } from '../../device/hooks/use-query';
import { check } from '../../domain/core/problem';
import { bedRisks, type BedRisk } from '../../domain/moves/bed-risks';
import { isRealDate } from '../../domain/time/typed-date';
import { showDate, useWorkplace, type Workplace } from '../../ui/workplace';

export interface BedMove {
  bedId: number | null;
  /** Absent for a new resident. */
  personId?: string;
  date?: string | null;
}

const UNCHECKED = 'This device could not check who shares the room. Look at their flags before you go ahead.';

const asked = (id: number, { personId, date }: BedMove): { id: number; personId?: string; date?: string } => ({
  id,
  personId,
  ...(date && isRealDate(date) && { date }),
});

function inWords({ carrier, organisms, atRisk, openings }: BedRisk, workplace: Workplace): string {
  const who = ({ name, onLeave }: BedRisk['carrier']): string =>
    `${name ?? 'The new resident'}${onLeave ? ' (on leave, bed held)' : ''}`;
  const carried = organisms.map(({ name, positiveOn }) =>
    positiveOn ? `${name} (positive on ${showDate(workplace, positiveOn)}, not yet flagged)` : name,
  );
  const higher = openings.length > 0 ? `, and is at higher risk: ${openings.join(', ')}` : '';
  return `${who(carrier)} carries ${carried.join(' and ')}. ${who(atRisk)} is not known to carry ${carried.length > 1 ? 'them' : 'it'}${higher}.`;
}

/** Null when the risks could not be read. */
const sentences = (risks: BedRisk[] | null, workplace: Workplace): string[] =>
  risks?.map((risk) => inWords(risk, workplace)) ?? [UNCHECKED];

/** A tick stands for the words that it was given to, so another bed or a new flag asks again. */
const goAheadFor = (said: string[]): string => said.join(' ');

/** Refuses a save whose warning has not been ticked. It asks afresh, because Save can come before the warning. */
export function useBedCheck(): (move: BedMove, goAhead: unknown) => Promise<void> {
  const [ask, workplace] = [useAsk(bedRisks), useWorkplace()];
  return async (move, goAhead) => {
    if (move.bedId === null) return;
    const said = sentences(await ask(asked(move.bedId, move)).catch(() => null), workplace);
    check({
      goAhead:
        said.length > 0 && goAhead !== goAheadFor(said) && 'Read the warning about this room, and tick to go ahead',
    });
  };
}

type Props = { move: BedMove } & GetInputPropsReturnType;

/** Give it the form's `goAhead` field. */
export function BedWarning(props: Props): ReactElement | null {
  const { bedId } = props.move;
  return bedId === null ? null : <RoomRisks key={bedId} {...props} bedId={bedId} />;
}

function RoomRisks({ bedId, move, value, error, onChange }: Props & { bedId: number }): ReactElement | null {
  const workplace = useWorkplace();
  const { data = [], error: failure } = useQuery(bedRisks, asked(bedId, move));
  const said = sentences(failure === undefined ? data : null, workplace);
  if (said.length === 0) return null;
  const isHigher = data.some(({ openings }) => openings.length > 0);
  return (
    <Alert color={isHigher ? 'red' : 'yellow'} icon={<IconAlertTriangle />} title="Check who shares this room">
      <Stack gap="xs">
        {said.map((sentence, at) => (
          <Text key={at}>{sentence}</Text>
        ))}
        <Text size="sm">A carrier is best in a single room, or with someone who carries the same.</Text>
        <Checkbox
          label="Go ahead with this bed"
          checked={value === goAheadFor(said)}
          error={error}
          aria-invalid={Boolean(error)}
          onChange={({ currentTarget }) => onChange(currentTarget.checked ? goAheadFor(said) : null)}
        />
      </Stack>
    </Alert>
  );
}
