import { useCommand } from '../../device/hooks/use-command';
import { acknowledgeResult } from '../../domain/acknowledgements/acknowledge';
import type { ResultItem } from '../../domain/acknowledgements/new-results';
import { fullName } from '../../domain/people/person';
import type { InboxRow } from '../../domain/views/inbox';

export interface Answer {
  caseId?: string;
  carrier?: true;
  precautionIds?: number[];
  reason?: string;
}

export const forWhom = ({ person }: InboxRow): string => (person ? ` for ${fullName(person)}` : '');

/** It sends what the card showed, so that a correction which it crosses is neither hidden nor acted on. */
export function useAcknowledge(item: InboxRow<ResultItem>): (answer: Answer) => Promise<unknown> {
  const acknowledge = useCommand(acknowledgeResult);
  const { lab, version, title: finding } = item;
  const carried = { organism: lab.organism, resistance: lab.resistance, carriage: item.carrier?.carriage };
  return ({ carrier, ...answer }) =>
    acknowledge({ ...answer, resultId: lab.id, version, finding, carrier: carrier && carried });
}
