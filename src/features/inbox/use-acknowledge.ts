import { useCommand } from '../../device/hooks/use-command';
import { acknowledgeResult } from '../../domain/acknowledgements/acknowledge';
import { asRead } from '../../domain/acknowledgements/as-read';
import type { ResultItem } from '../../domain/acknowledgements/new-results';
import { fullName } from '../../domain/people/person';
import type { InboxRow } from '../../domain/views/inbox';

export interface Answer {
  caseId?: string;
  precautionIds?: number[];
  /** For no action. */
  reason?: string;
}

export const forWhom = ({ person }: InboxRow): string => (person ? ` for ${fullName(person)}` : '');

export function useAcknowledge(item: InboxRow<ResultItem>): (answer: Answer) => Promise<unknown> {
  const acknowledge = useCommand(acknowledgeResult);
  return (answer) => {
    const { carrier, ...read } = asRead(item, Boolean(answer.caseId));
    return acknowledge({ ...read, ...answer, ...(answer.reason === undefined && { carrier }) });
  };
}

/** A correction, or a result of someone who has left, is dealt with elsewhere than on its card. */
export const reasonLabel = ({ positive, formerHome }: ResultItem): string =>
  positive && formerHome !== 'only' ? 'No action' : 'Say what was done';
