import { Checkbox, Fieldset, Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useAsk, useQuery } from '../../device/hooks/use-query';
import { openRecords, type OpenRecords } from '../../domain/census/open-records';
import { isEnding, type StayKind } from '../../domain/census/stay';
import { can } from '../../domain/core/rights';
import type { User } from '../../domain/core/user';
import { isRealDate } from '../../domain/time/typed-date';
import { treatmentRights } from '../../domain/treatments/rights';
import { toggled } from '../../ui/fields/options';
import { Hint } from '../../ui/layout/page';
import { useWorkplace } from '../../ui/workplace';
import { onDay } from '../person-controls';

type Item = OpenRecords['cases'][number];
type IdsToEnd = Record<'endCaseIds' | 'endTreatmentIds' | 'endPrecautionIds', string[]>;

/** Everything that is open ends, unless it has been unticked. */
function idsToEnd(open: OpenRecords, keptIds: readonly string[], user: User): IdsToEnd {
  const ids = (items: Item[]): string[] => items.map(({ id }) => id).filter((id) => !keptIds.includes(id));
  return {
    endCaseIds: ids(open.cases),
    endTreatmentIds: can(user, treatmentRights.modify) ? ids(open.treatments) : [],
    endPrecautionIds: ids(open.precautions),
  };
}

export interface Leaving {
  personId: string;
  /** The stay, if it is being corrected. */
  stayId?: string;
  kind: StayKind;
  date: string | null;
  keptIds: string[];
}

/** Asks again on saving, since the list on screen may still be that of the last date. */
export function useIdsToEnd(): (leaving: Leaving) => Promise<Partial<IdsToEnd>> {
  const [whatIsOpen, { user }] = [useAsk(openRecords), useWorkplace()];
  return async ({ personId, stayId, kind, date, keptIds }) =>
    isEnding(kind) && date && isRealDate(date)
      ? idsToEnd(await whatIsOpen({ id: personId, stayId, date }), keptIds, user)
      : {};
}

interface Props extends Leaving {
  today: string;
  onChange: (keptIds: string[]) => void;
}

/** Asks once about all that a death or discharge would leave open. */
export function RecordsToEnd({ personId, stayId, kind, date, today, keptIds, onChange }: Props): ReactElement | null {
  const workplace = useWorkplace();
  const { data: open } = useQuery(openRecords, { id: personId, stayId, date: date && isRealDate(date) ? date : today });
  if (!open) return null;
  const [{ user }, when] = [workplace, onDay(workplace, date, today)];
  const ending = Object.values(idsToEnd(open, keptIds, user)).flat();
  const end = ({ title, begun }: Item): string => (begun ? `End ${title} ${when}` : `Call off ${title}`);
  const tick = ({ id, detail }: Item, label: string, disabled = false): ReactElement => (
    <Checkbox
      key={id}
      label={
        <>
          {label}
          <Text span display="block" size="sm" c="dimmed">
            {disabled ? `${detail}. Someone who manages treatments can end it` : detail}
          </Text>
        </>
      }
      disabled={disabled}
      checked={ending.includes(id)}
      onChange={() => onChange(toggled(keptIds, id))}
    />
  );
  const outcome = kind === 'death' ? 'Deceased' : 'Discharged';
  const ticks = [
    ...open.cases.map((each) => tick(each, `Resolve the ${each.title} case as ${outcome}`)),
    ...open.treatments.map((each) => tick(each, end(each), !can(user, treatmentRights.modify))),
    ...open.precautions.map((each) => tick(each, end(each))),
  ];
  return (
    <>
      {ticks.length > 0 && (
        <Fieldset legend="Still open. What is ticked ends on that date">
          <Stack gap={4}>{ticks}</Stack>
        </Fieldset>
      )}
      {open.pendingLabs.length > 0 && (
        <Hint>
          Pending: {open.pendingLabs.map(({ title }) => title).join('; ')}. It stays on Today’s Round until the result
          is in.
        </Hint>
      )}
    </>
  );
}
