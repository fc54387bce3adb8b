import { createHash, randomUUID } from 'node:crypto';
import type { Reader } from '../../domain/core/store';
import type { Ledger, Saved } from '../../domain/imports/kind';
import { listed } from '../../domain/imports/names/lists';
import { bringUpToDate, CREATED } from '../../domain/imports/records/matching';
import { shownRow } from '../../domain/imports/report';
import { labRecord } from '../../domain/labs/lab';
import { deleteLab, recordLab, updateLab } from '../../domain/labs/lab-commands';
import { readLists } from '../../domain/organization/lists/storage';
import { offered, textOf } from '../../domain/organization/pick-lists';
import { codeInWords } from '../../domain/organization/codes/read-words';
import { readMeta, replaceMeta } from '../database/meta';
import type { Sql } from '../database/tables';
import type { FeedContext, Part } from './feed-context';
import { blankFinding, readFindings, RESULT_LISTS, valueOf, type Finding, type Names } from './findings';
import { Message, type Segment } from './message';
import { findPatient, NeedsReview, readPatient, UNKNOWN_PERSON } from './patient';

/** What earlier messages said of an order, so that a later one can take their place. */
interface Slot extends Pick<Finding, 'code' | 'isolate'> {
  id: string;
  /** 0 preliminary, 1 final, 2 corrected. */
  rank: number;
  issued: string;
}

const BY_HAND = 'Enter it by hand, then dismiss this.';

const rankOf = (status = 'F'): number => (/[CWDX]/.test(status) ? 2 : Number(/[FU]/.test(status)));

interface Order {
  obr: Segment;
  spm: Segment | undefined;
  observations: { obx: Segment; parent: string | undefined }[];
}

/** A susceptibility panel is an OBR of its own, which names its isolate in OBR-26. */
function readOrders(segments: readonly Segment[]): Order[] {
  const orders: Order[] = [];
  for (const [obr, ...rest] of Message.groups(segments, 'OBR')) {
    if (!obr) continue;
    const isPanel = Boolean(obr.at(26)) || /suscept|sensitivit(y|ies) panel|\bmic\b/i.test(obr.words(4) ?? '');
    const order = (isPanel && orders.at(-1)) || { obr, spm: undefined, observations: [] };
    if (order.obr === obr) orders.push(order);
    order.spm ??= rest.find(({ name }) => name === 'SPM');
    order.observations.push(...rest.flatMap((obx) => (obx.name === 'OBX' ? { obx, parent: obr.at(26, 2) } : [])));
  }
  return orders;
}

interface Result {
  slot: Omit<Slot, 'id'>;
  fields: Omit<Finding, 'code' | 'isolate' | 'test' | 'status' | 'notes' | 'organism' | 'result'> &
    Record<'collectionDate' | 'cultureDate' | 'procedure' | 'source' | 'result', string> & {
      labId: string | undefined;
      organism: string | null;
      notes: string | null;
    };
  isNegative: boolean;
  withdrawn: boolean;
}

interface ReadOrder {
  results: Result[];
  key: (string | undefined)[];
  isUnread: boolean;
  /** A susceptibility panel that has come without its culture. */
  panel: Finding | undefined;
  text: string;
}

function readOrder(message: Message, { obr, spm, observations }: Order, names: Names, zone: string): ReadOrder {
  const header = message.first('MSH');
  const collectionDate =
    obr.day(7, zone) ?? spm?.day(17, zone) ?? observations[0]?.obx.day(14, zone) ?? header.day(7, zone) ?? '';
  const reported = obr.day(22, zone) ?? header.day(7, zone) ?? collectionDate;
  const specimen = spm?.words(4) ?? obr.words(15);
  const labId = obr.at(3) ?? obr.at(2) ?? spm?.at(2) ?? header.at(10);
  const { findings, loose, isUnclear } = readFindings(observations, names);
  const isCulture = /cultur/i.test(obr.words(4) ?? '');
  if (findings.length === 0 && isCulture && observations.length === 0)
    findings.push({
      ...blankFinding(),
      result: obr.at(25) === 'X' ? 'not-performed' : 'pending',
      status: obr.at(25) ?? 'P',
    });

  const results = findings.map(({ code, isolate, test, status = obr.at(25), notes, result, ...finding }) => {
    const rank = Math.max(rankOf(status), obr.at(25) === 'C' ? 2 : 0);
    // Only a final result counts toward a definition.
    const recorded = status === 'X' ? 'not-performed' : rank === 0 ? 'pending' : result;
    // A GDH screen is often one line of an order that is named for toxin.
    const own = names.organisms.is(finding.organism, 'c-difficile') ? codeInWords('labProcedures', test) : undefined;
    const procedure = own ?? codeInWords('labProcedures', `${test} ${obr.words(4)}`) ?? 'unknown';
    const fields = {
      labId,
      collectionDate,
      cultureDate: reported > collectionDate ? reported : collectionDate,
      procedure: names.labProcedures.labelFor(procedure),
      source: specimen
        ? (listed(offered(names.labSources.entries), specimen) ?? specimen.slice(0, 250))
        : names.labSources.labelFor('other'),
      result: names.labResults.labelFor(recorded),
      colonyCount: null,
      ...finding,
      organism: finding.organism ?? null,
      notes:
        [rank === 0 && result !== 'pending' && `Preliminary: ${names.labResults.labelFor(result)}`, ...notes]
          .filter(Boolean)
          .join('; ')
          .slice(0, 1000) || null,
    };
    return {
      slot: { code, isolate, rank, issued: obr.at(22)?.slice(0, 14) ?? '' },
      fields,
      isNegative: recorded === 'negative',
      withdrawn: /[WD]/.test(status ?? ''),
    };
  });
  const panel = results.length === 0 && loose.susceptibilities.length > 0 ? loose : undefined;
  return {
    results,
    panel,
    key: [labId, obr.at(4) ?? obr.words(4)],
    isUnread: isUnclear || (isCulture && results.length === 0 && !panel),
    text: observations
      .map(({ obx }) => [`${obx.words(3) ?? obx.at(3)}:`, valueOf(obx), obx.at(6), obx.at(8)].filter(Boolean).join(' '))
      .join('; ')
      .slice(0, 2000),
  };
}

async function savePanel(
  panel: Finding,
  labId: string | undefined,
  personId: string,
  ledger: Ledger,
): Promise<Saved[]> {
  const { labResults } = await readLists(ledger.store, 'labResults');
  const [lab, another] = (await ledger.store.find(labRecord, 'personId', personId)).filter(
    (each) => each.active && each.labId === labId && labResults.is(each.result, 'positive'),
  );
  if (!lab || another) throw new NeedsReview(`No one isolate fits these susceptibilities. ${BY_HAND}`);
  const merged = new Map([...lab.susceptibilities, ...panel.susceptibilities].map((each) => [each.medicationId, each]));
  const notes = [...new Set([...(lab.notes?.split('; ') ?? []), ...panel.notes])].join('; ').slice(0, 1000) || null;
  const wanted = { susceptibilities: [...merged.values()], notes };
  return [await bringUpToDate(lab, wanted, (changes) => ledger.perform(updateLab, changes))];
}

async function saveOrder(order: ReadOrder, personId: string, ledger: Ledger, sql: Sql): Promise<Saved[]> {
  const key = `order:${createHash('sha256')
    .update(JSON.stringify([personId, order.key]))
    .digest('hex')}` as const;
  let earlier = JSON.parse((await readMeta(sql, key)) ?? '[]') as Slot[];
  const isSame = (a: Pick<Slot, 'code' | 'isolate'>, b: typeof a): boolean =>
    a.code === b.code && a.isolate === b.isolate;
  const isStale = (slot: Omit<Slot, 'id'>, than: Slot): boolean =>
    than.rank > slot.rank
      ? slot.rank === 0 || than.issued >= slot.issued
      : than.rank === slot.rank && Boolean(slot.issued) && than.issued > slot.issued;
  /** A correction may hold only what changed, so other tests' final results stand, and other isolates unless nothing grew. */
  const isSuperseded = (old: Slot): boolean =>
    !order.results.some(({ slot }) => isSame(slot, old)) &&
    order.results.some(({ slot, isNegative }) => {
      if (isStale(slot, old)) return false;
      if (slot.code !== old.code) return old.rank === 0;
      return slot.rank > 0 && (old.rank === 0 || isNegative || !slot.isolate || !old.isolate);
    });

  const [slots, saved]: [Slot[], Saved[]] = [[], []];
  for (const { slot, fields, withdrawn } of order.results) {
    const old = earlier.find((each) => isSame(each, slot)) ?? earlier.find(isSuperseded);
    if (
      old ? isStale(slot, old) : slot.rank === 0 && earlier.some((each) => each.rank > 0 && each.issued >= slot.issued)
    ) {
      saved.push({ outcome: 'unchanged', notes: [{ message: 'A later result is here already.' }] });
      continue;
    }
    earlier = earlier.filter((each) => each !== old);
    const lab = old && (await ledger.store.get(labRecord, old.id));
    const id = lab?.id ?? randomUUID();
    if (withdrawn) {
      if (lab?.active) await ledger.perform(deleteLab, { id });
      saved.push({ outcome: lab?.active ? 'updated' : 'unchanged', notes: [] });
      continue;
    }
    slots.push({ ...slot, id });
    if (!lab) await ledger.perform(recordLab, { ...fields, id, personId, reason: 'Not Selected' });
    saved.push(lab ? await bringUpToDate(lab, fields, (changes) => ledger.perform(updateLab, changes)) : CREATED);
  }
  for (const { id } of earlier.filter(isSuperseded)) await ledger.perform(deleteLab, { id });
  await replaceMeta(sql, key, JSON.stringify([...slots, ...earlier.filter((each) => !isSuperseded(each))]));
  return saved;
}

export const RESULT_MESSAGES = ['ORU^R01'];

export async function readResults(message: Message, { zone }: FeedContext, store: Reader): Promise<Part[]> {
  const names = await readLists(store, ...RESULT_LISTS);
  return Message.groups(message.segments, 'PID').flatMap(([pid, ...rest]) => {
    if (!pid) return [];
    const patient = readPatient(pid);
    const { firstName, lastName, dateOfBirth, gender } = patient.details;
    return readOrders(rest)
      .map((order) => readOrder(message, order, names, zone))
      .filter(({ results, isUnread, panel }) => results.length > 0 || isUnread || panel)
      .map((order): Part => {
        const who = { patientId: patient.ids[0], firstName, lastName, dateOfBirth, gender };
        const rows = order.results.map(({ fields }) => {
          const susceptibilities = fields.susceptibilities.map(
            (each) => `${textOf(names.medications.entries, each.medicationId)} ${each.result}`,
          );
          return shownRow({ ...who, ...fields, susceptibilities: susceptibilities.join('; ') || null });
        });
        return {
          rows: order.isUnread || order.panel ? [shownRow({ ...who, labId: order.key[0], report: order.text })] : rows,
          async apply(ledger, review, sql) {
            if (order.isUnread) throw new NeedsReview(`This result could not be read with certainty. ${BY_HAND}`);
            const personId = review.personId ?? (await findPatient(patient, 'laboratory', ledger.store))?.id;
            if (!personId) throw new NeedsReview(UNKNOWN_PERSON, 'person');
            if (order.panel) return savePanel(order.panel, order.key[0], personId, ledger);
            return saveOrder(order, personId, ledger, sql);
          },
        };
      });
  });
}
