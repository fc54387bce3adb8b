import type { CommandContext } from '../core/command';
import { Hook } from '../core/hook';
import type { RecordType, Stored } from '../core/record';
import type { CommandStore } from '../core/staged-store';
import { fold } from '../text/matching';
import { undeleted, type AboutPerson } from './about-person';

/** How to tell that two records, one from each side of a merge, are the same fact. */
interface Sameness<Fields extends AboutPerson> {
  type: RecordType<Fields>;
  /** Records with the same key may be. Null for one that cannot be told. */
  key(record: Fields): string | null;
  /** They are, unless both fill one of these differently. */
  details: readonly (keyof Fields)[];
  note: { field: keyof Fields; limit: number };
  /** For details that do not simply fill each other's blanks. Undefined if they disagree. */
  settle?(mine: Fields, theirs: Fields): Partial<Fields> | undefined;
}

export function sameness<Fields extends AboutPerson>(rule: Sameness<Fields>): Sameness<Fields> {
  return rule;
}

const isBlank = (value: unknown): boolean => (Array.isArray(value) ? value.length === 0 : (value ?? null) === null);
const spelling = (value: unknown): string => fold(JSON.stringify(value)).replaceAll(' ', '');

function asOne<Fields extends AboutPerson>(rule: Sameness<Fields>, mine: Fields, theirs: Fields): Fields | undefined {
  const { details, note } = rule;
  if (rule.key(mine) === null || rule.key(mine) !== rule.key(theirs)) return undefined;
  const both = details.filter((field) => !isBlank(mine[field]) && !isBlank(theirs[field]));
  const text = [...new Set([mine[note.field], theirs[note.field]])].filter(Boolean).join('\n');
  const settled = rule.settle ? rule.settle(mine, theirs) : {};
  if (!settled || text.length > note.limit || both.some((field) => spelling(mine[field]) !== spelling(theirs[field])))
    return undefined;
  const filled = details.map((field) => [field, isBlank(mine[field]) ? theirs[field] : mine[field]] as const);
  return { ...mine, ...Object.fromEntries(filled), ...settled, [note.field]: text || null };
}

/** The records of one side, as they were before the merge. */
export interface Side {
  index: 'personId' | 'caseId';
  keptId: string;
  /** Those that came from the other side. */
  movedIds: ReadonlySet<string>;
}

/** Two people, or two cases, have become one, and the records of both are on the kept side. */
export const sidesJoined = new Hook<(side: Side, context: CommandContext) => Promise<void>>();

/** What both sides recorded is kept once. Resolves to the id that each dropped record lives on as. */
export async function joinRepeats<Fields extends AboutPerson>(
  rule: Sameness<Fields>,
  { index, keptId, movedIds }: Side,
  store: CommandStore,
): Promise<Map<string, string>> {
  const records = undeleted<Stored<Fields>>(await store.find(rule.type, index, keptId));
  const unmatched = new Set(records.filter(({ id }) => !movedIds.has(id)));
  const joined = new Map<string, string>();
  for (const theirs of records.filter(({ id }) => movedIds.has(id))) {
    const mine = [...unmatched].find((each) => asOne<Fields>(rule, each, theirs));
    const one = mine && asOne<Fields>(rule, mine, theirs);
    if (!one) continue;
    unmatched.delete(mine);
    joined.set(theirs.id, one.id);
    await store.keepUp(rule.type, one);
    await store.keepUp(rule.type, { ...theirs, active: false });
  }
  return joined;
}
