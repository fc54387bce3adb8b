import { caseRecord, type CaseFields } from '../../domain/case-record/case';
import { endedOn } from '../../domain/cases/end-precautions';
import { precautionRecord, type Precaution } from '../../domain/cases/precaution';
import { followStays } from '../../domain/census/follow-stays';
import { isEnding, readStays } from '../../domain/census/stay';
import { groupBy } from '../../domain/core/group-by';
import type { Reader } from '../../domain/core/store';
import { personRecord } from '../../domain/people/person';
import type { Sql } from '../database/tables';
import type { Upgrade } from './upgrade';

export const placesFromStays: Upgrade = {
  migration: 2,
  summary: 'Records follow stays that were entered late',
  async run({ store, change }) {
    for (const { id } of await store.all(personRecord)) await change((context) => followStays(id, context.store));
  },
};

interface Entered {
  row: number;
  action: string;
  enteredAt: string;
}

/** One write to a case, as the audit trail has it. */
interface CaseWrite extends Entered {
  resolves: boolean;
  leavesOpen: boolean;
}

const RESOLVING = ['case.resolve', 'case.update'];

async function writesByCase(sql: Sql): Promise<Map<string | null, CaseWrite[]>> {
  const rows = await sql
    .selectFrom('audit')
    .select(['id as row', 'record_id as recordId', 'action', 'entered_at as enteredAt', 'before', 'after'])
    .where('kind', '=', caseRecord.kind)
    .where('action', 'in', [...RESOLVING, 'case.reopen'])
    .orderBy('id')
    .execute();
  const writes = rows.map(({ before, after, ...entered }) => {
    const [was, is] = [before, after].map((json) => JSON.parse(json ?? '{}') as Partial<CaseFields>);
    const resolves = Boolean(is?.active) && was?.resolutionDate !== is?.resolutionDate;
    return { ...entered, resolves, leavesOpen: !is?.resolutionDate };
  });
  return groupBy(writes, ({ recordId }) => recordId);
}

/** A deletion or an edit can end precautions too, and the resolution of a case that was reopened is not today's. */
function endedByResolution({ row, action, enteredAt }: Entered, writes: readonly CaseWrite[]): boolean {
  const at = writes.findLastIndex((each) => each.row < row && each.action === action && each.enteredAt === enteredAt);
  return Boolean(writes[at]?.resolves) && !writes.slice(at).some(({ leavesOpen }) => leavesOpen);
}

/** The resolution, death or discharge that was entered at the instant when the precaution ended. */
async function causeOf(
  { personId, caseId, endDate }: Precaution,
  ending: Entered,
  caseWrites: ReadonlyMap<string | null, CaseWrite[]>,
  store: Reader,
): Promise<{ id: string; date: string } | undefined> {
  if (!RESOLVING.includes(ending.action))
    return (await readStays(store, personId)).find(({ kind, created }) => isEnding(kind) && created === endDate);
  const infection = await store.get(caseRecord, caseId ?? '');
  return infection?.active && infection.resolutionDate && endedByResolution(ending, caseWrites.get(caseId) ?? [])
    ? { id: infection.id, date: infection.resolutionDate }
    : undefined;
}

export const precautionsEndedLate: Upgrade = {
  migration: 2,
  summary: 'Precautions end on the date of the resolution, death or discharge that ended them',
  async run({ sql, change }) {
    const endings = await sql
      .selectFrom('audit')
      .select(['id as row', 'record_id as recordId', 'action', 'entered_at as enteredAt'])
      .where('kind', '=', precautionRecord.kind)
      .where('action', 'in', [...RESOLVING, 'stay.record', 'person.discharge'])
      .orderBy('id')
      .execute();
    const caseWrites = await writesByCase(sql);
    for (const ending of endings) {
      const { recordId, enteredAt } = ending;
      await change(async (context) => {
        const precaution = await context.store.get(precautionRecord, recordId ?? '');
        const cause =
          precaution?.endDate === enteredAt && (await causeOf(precaution, ending, caseWrites, context.store));
        if (!cause) return;
        const ended = await endedOn({ ...precaution, endDate: null }, cause, { ...context, enteredAt });
        // One that began later was in force all the same, and only a person can say for how long.
        if (ended.endDate !== ended.startDate) await context.store.keepUp(precautionRecord, ended);
      });
    }
  },
};
