import { groupBy } from '../core/group-by';
import type { QueryContext } from '../core/query';
import { undeleted } from '../people/about-person';
import { precautionRecord, precautionState, type Precaution } from './precaution';

/** The precautions that are in force now, by person. */
export async function readInForce({ store, now }: QueryContext): Promise<Map<string, Precaution[]>> {
  const unended = undeleted(await store.find(precautionRecord, 'endDate', { from: now.slice(0, 10) }));
  return groupBy(
    unended.filter((precaution) => precautionState(precaution, now) === 'active'),
    ({ personId }) => personId,
  );
}
