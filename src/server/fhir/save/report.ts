import type { Problem } from '../../../domain/core/problem';
import { reasons } from '../../../domain/imports/saving/save-rows';
import type { Tally } from '../../../domain/integration/records-system';
import type { Finding } from './memory';

/** What became of one resource. `waiting` and `rejected` are both "not saved" to whoever asked. */
export interface Result {
  outcome?: 'created' | 'updated' | 'unchanged' | 'waiting' | 'rejected' | undefined;
  setAside?: string | undefined;
  finding?: Finding | undefined;
}

export function whyRefused(problem: Problem): string {
  return reasons(problem)
    .map(({ field, message }) => {
      // Whoever reads this may not be allowed to see the person whom a clash of IDs names.
      const why = message.replace(/: .*/, '').replace(/(also |as )on line \d+/, '$1another patient’s');
      const part = field?.replace(/[A-Z]/g, ' $&').toLowerCase();
      return (part ? why.replace(/^This field/, `Its ${part}`) : why).replace(/\.?$/, '.');
    })
    .join(' ');
}

export class Report {
  readonly tally: Required<Tally> = {
    created: 0,
    updated: 0,
    unchanged: 0,
    notFound: 0,
    rejected: 0,
    reasons: [],
    toCheck: 0,
    setAside: [],
  };

  count({ outcome, setAside: reason, finding }: Result, isSettled: boolean): void {
    const { tally } = this;
    if (finding && !isSettled) tally.toCheck += 1;
    if (reason) {
      const rule = tally.setAside.find((each) => each.reason === reason);
      if (rule) rule.count += 1;
      else tally.setAside.push({ reason, count: 1 });
    }
    if (outcome !== 'waiting' && outcome !== 'rejected') {
      if (outcome) tally[outcome] += 1;
    } else if (isSettled) {
      tally.unchanged += 1;
    } else {
      tally.rejected += 1;
      if (finding) tally.reasons = [...new Set([...tally.reasons, finding.reason])].slice(0, 10);
    }
  }
}
