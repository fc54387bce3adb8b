import { READING_LISTS, type Finding, type ReadingLists } from '../../domain/lab-reading/order';
import { addNote, readOrganismCell, readResultCell } from '../../domain/lab-reading/read-cells';
import { labelOf } from '../../domain/lab-reading/subjects';
import { labCheckRecord, type Reread } from '../../domain/lab-reports/lab-check';
import { labRecord, type Lab } from '../../domain/labs/lab';
import { resistanceAfter } from '../../domain/lists/resistance';
import type { Slot } from '../../domain/labs/slot';
import { readLists } from '../../domain/lists/storage';
import { aboutPersonSchema } from '../../domain/people/about-person';
import type { Upgrade } from './upgrade';

type OldSlot = Pick<Slot, 'code' | 'isolate' | 'rank' | 'issued'> & { id: string };

/** Release 0.1.0 kept a laboratory's words only where it could not place them: as the organism, or in the notes. */
function readAgain(lab: Lab, { organisms, labResults }: ReadingLists): Reread | null {
  if (!lab.organism || !labResults.is(lab.result, 'positive')) return null;
  const named = readOrganismCell(lab.organism, organisms, true);
  if (!named) return null;
  let finding: Finding = { ...named, outcome: named.outcome ?? 'positive' };
  for (const note of lab.notes?.split('; ') ?? []) {
    const said = readResultCell(note, { named: undefined, test: undefined }, organisms);
    if (said?.organism && said.organism.name === named.organism?.name) finding = said;
    else addNote(finding, note.replace(/: yes$/i, ''), organisms);
  }
  const organism = finding.organism ? labelOf(finding.organism, finding.resistance, organisms) : null;
  const [result = 'positive', resistance] = [finding.outcome, resistanceAfter(finding.resistance)];
  // The name of MRSA says its resistance already.
  const isNews =
    result !== 'positive' ||
    (resistance.length > 0 &&
      !(
        organism === lab.organism &&
        named.resistance[resistance[0] ?? 'esbl'] &&
        resistance.length === 1 &&
        organisms.entryOf(organism)
      ));
  return isNews ? { result, organism, resistance } : null;
}

export const earlierResults: Upgrade = {
  migration: 4,
  summary: 'A result that was read from a feed or a file is listed for checking',
  async run({ sql, store, change }) {
    const orders = await sql.deleteFrom('meta').where('key', 'like', 'order:%').returning('value').execute();
    const slots = new Map(
      orders.flatMap(({ value }) => (JSON.parse(value) as OldSlot[]).map(({ id, ...slot }) => [id, slot] as const)),
    );
    const imported = await sql
      .selectFrom('import_writes')
      .select('record_id')
      .where('kind', '=', labRecord.kind)
      .execute();
    const lists = await readLists(store, ...READING_LISTS);

    for (const id of new Set([...slots.keys(), ...imported.map((row) => row.record_id)])) {
      const [lab, slot] = [await store.get(labRecord, id), slots.get(id)];
      if (!lab) continue;
      await change(async (context) => {
        // The order's code was kept only inside a digest.
        if (slot)
          await context.store.keepUp(labRecord, {
            ...lab,
            slot: {
              ...slot,
              accession: lab.labId ?? '',
              order: null,
              notes: /^Preliminary: [^;]*/.exec(lab.notes ?? '')?.[0],
            },
          });
        if (lab.active)
          await context.store.keepUp(labCheckRecord, {
            ...aboutPersonSchema.parse(lab),
            origin: slot ? 'feed' : 'import',
            reread: readAgain(lab, lists),
          });
      });
    }
  },
};
