import { derivedId } from '../../../domain/core/fields';
import type { Write } from '../../../domain/core/staged-store';
import type { Reader } from '../../../domain/core/store';
import { changedFields } from '../../../domain/edits/merge-edit';
import { READING_LISTS, type ReadingLists } from '../../../domain/lab-reading/order';
import { orderReader, type OrderReading } from '../../../domain/lab-reading/read-order';
import { sourceOf } from '../../../domain/lab-reading/read-specimen';
import { asMeaning, asReport, rankOf } from '../../../domain/lab-reports/as-report';
import { slotOf } from '../../../domain/lab-reports/earlier-reports';
import { resultId } from '../../../domain/lab-reports/file-results';
import { labReportRecord, type ReportFields } from '../../../domain/lab-reports/lab-report';
import { receiveReport } from '../../../domain/lab-reports/receive-report';
import { wordingRecord } from '../../../domain/lab-reports/wordings';
import { labRecord, type Lab } from '../../../domain/labs/lab';
import { readLists } from '../../../domain/lists/storage';
import { undeleted } from '../../../domain/people/about-person';
import { linkFiles, storeFile } from '../../database/files';
import type { Stage } from '../../imports/ledger';
import type { FeedContext, Outcome, Part } from '../message/feed-context';
import { Message } from '../message/message';
import { findPatient, NeedsReview, readPatient, UNKNOWN_PERSON } from '../message/patient';
import { attachmentsIn, withinLimits } from './attachments';
import { ordersIn, parentNumbersOf, type SentOrder } from './orders';
import { rowsOf } from './shown-rows';

const [MOST_SEGMENTS, MOST_ORDERS] = [20_000, 100];

function senderOf(message: Message): string {
  const header = message.first('MSH');
  return (header.words(4) ? (header.at(4) ?? header.at(4, 2)) : header.at(3))?.slice(0, 250) ?? '';
}

function headingOf(
  message: Message,
  order: SentOrder,
  lists: ReadingLists,
  zone: string,
): Omit<ReportFields, keyof ReturnType<typeof asReport> | 'attachments' | 'order'> {
  const { obr, spm, observations, test } = order;
  const header = message.first('MSH');
  const collected = obr.day(7, zone) ?? spm?.day(17, zone) ?? observations[0]?.day(14, zone);
  const collectionDate = collected ?? obr.day(14, zone) ?? header.day(7, zone) ?? '';
  const reported = obr.day(22, zone) ?? header.day(7, zone) ?? collectionDate;
  const number = obr.at(3) ?? obr.at(2) ?? spm?.at(2, 2) ?? spm?.at(2);
  const labId = (number ?? header.at(10) ?? collectionDate).slice(0, 250);
  const codes = [spm?.at(4), spm?.at(4, 4), obr.at(15)].flatMap((code) => code ?? []);
  const text = spm?.words(4) ?? obr.at(15, 1, 2) ?? obr.words(15);
  return {
    sender: senderOf(message),
    test: test.name.slice(0, 250),
    labId,
    // Senders reuse control IDs.
    accession: number ? labId : `${labId} ${collectionDate}`,
    rank: rankOf(order.status),
    issued: obr.at(22)?.slice(0, 14) ?? '',
    collectionDate,
    cultureDate: reported > collectionDate ? reported : collectionDate,
    source: sourceOf({ codes, text }, order, lists.labSources),
  };
}

const BOOKKEEPING = /^(reportId|slot|originalText|updated|updatedBy|revision|lineage)$/;

function outcomesOf(id: string, report: ReportFields, writes: readonly Write[]): Outcome[] {
  const labs = writes.filter(({ type }) => type === labRecord) as (Write & { after: Lab })[];
  const changed = labs.filter(
    ({ before, after }) => before && changedFields(before, after).some((field) => !BOOKKEEPING.test(field)),
  );
  if (report.loose || (report.parent && !labs.some(({ after }) => after.reportId === id)))
    return [{ outcome: changed.length > 0 ? 'updated' : 'unchanged', notes: [] }];
  return report.results.map((result, at) => {
    const { code, isolate } = slotOf(report, result);
    const isOwn = ({ after: { slot } }: { after: Lab }): boolean => slot?.code === code && slot.isolate === isolate;
    if (labs.some(({ after }) => after.id === resultId(id, at))) return { outcome: 'created', notes: [] };
    if (changed.some(isOwn)) return { outcome: 'updated', notes: [] };
    return {
      outcome: 'unchanged',
      notes: labs.some(isOwn) ? [] : [{ message: 'A later result is here already, or this one was deleted here.' }],
    };
  });
}

const isMicrobiology = ({ findings, loose, doubt, accounts }: OrderReading): boolean =>
  findings.length > 0 || Boolean(loose ?? doubt) || accounts.some(({ fate }) => fate === 'remembered');

const refused = (reason: string): Part[] => [
  { rows: [{ report: reason }], apply: () => Promise.reject(new NeedsReview(reason)) },
];

/** A part for each microbiology order. Its report is stored, and its results too if every line is understood. */
export async function readResults(message: Message, { zone }: FeedContext, store: Reader): Promise<Part[]> {
  const { segments } = message;
  if (segments.length > MOST_SEGMENTS || segments.filter(({ name }) => name === 'OBR').length > MOST_ORDERS)
    return refused(
      `It has more than ${MOST_ORDERS} orders or ${MOST_SEGMENTS} segments. Ask the laboratory to send it in parts.`,
    );
  const lists = await readLists(store, ...READING_LISTS);
  const own = undeleted(await store.all(wordingRecord)).filter(({ sender }) => sender === senderOf(message));
  const wordings = new Map(own.map((each) => [each.wording, each]));
  const readOrder = orderReader(lists, (wording) => {
    const known = wordings.get(wording);
    return known && asMeaning(known, lists);
  });

  const [{ fingerprint }, parts] = [message, [] as Part[]];
  for (const { pid, rest } of message.patients) {
    const patient = readPatient(pid);
    const { firstName, lastName, dateOfBirth, gender } = patient.details;
    const seen = new Map<string, number>();
    for (const order of ordersIn(rest, message.first(''), message.type === 'OUL^R22')) {
      const reading = readOrder(order);
      if (!isMicrobiology(reading)) continue;
      const [heading, read] = [headingOf(message, order, lists, zone), asReport(reading, lists)];
      const { lines, whole } = withinLimits(read.lines);
      const files = [...attachmentsIn(order.documents), ...whole];
      // One number may cover the same test of two swabs, and not say what they were of.
      const key = JSON.stringify([heading.accession, order.test.code, heading.source]);
      const earlier = seen.get(key) ?? 0;
      seen.set(key, earlier + 1);
      const report = {
        ...heading,
        ...read,
        lines,
        order: order.test.code.slice(0, 240) + (earlier ? ` ${earlier}` : ''),
        parent: order.parent && { ...order.parent, labId: parentNumbersOf(order)[0] ?? heading.labId },
        attachments: files.map(({ hash, name, type }) => ({ hash, name, type })),
      };
      const id = derivedId(fingerprint, `report ${parts.length}`);
      const rows = rowsOf(report, { patientId: patient.ids[0], firstName, lastName, dateOfBirth, gender }, lists);
      const fileReport = async (stage: Stage, chosenId?: string): Promise<readonly Write[]> => {
        const personId = chosenId ?? (await findPatient(patient, 'laboratory', stage.store))?.id;
        if (!personId) throw new NeedsReview(UNKNOWN_PERSON, 'person');
        return stage.perform(receiveReport, { ...report, id, personId });
      };
      parts.push({
        rows,
        rehearse: fileReport,
        async apply(ledger, review, sql) {
          const writes = await fileReport(ledger, review.personId);
          for (const { hash, ...file } of files) await storeFile(sql, hash, file);
          await linkFiles(sql, writes);
          const { doubt } = (await ledger.store.get(labReportRecord, id)) ?? {};
          if (doubt) return rows.map(() => ({ outcome: 'unchanged', notes: [], waits: doubt }));
          delete rows[0]?.report;
          return outcomesOf(id, report, writes);
        },
      });
    }
  }
  return parts;
}
