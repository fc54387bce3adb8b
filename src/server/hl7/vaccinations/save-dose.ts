import { createHash, randomUUID } from 'node:crypto';
import { immunizationRecord, type Immunization } from '../../../domain/immunizations/immunization';
import {
  deleteImmunization,
  recordImmunization,
  updateImmunization,
} from '../../../domain/immunizations/immunization-commands';
import { bringUpToDate } from '../../../domain/imports/corrections/from-feeds';
import { CREATED, type Ledger } from '../../../domain/imports/corrections/ledger';
import { daysBetween } from '../../../domain/time/calendar';
import { readJsonMeta, replaceJsonMeta } from '../../database/meta';
import type { Sql } from '../../database/tables';
import { setAside, type Outcome, type Review } from '../message/feed-context';
import { NeedsReview, requireConfirmed } from '../message/patient';
import type { Dose } from './read-dose';

/** What a sender last said under one of its numbers, and the record that it became. The first two are digests. */
interface Sent {
  key: string;
  content: string;
  id: string;
}

const UNCHANGED: Outcome = { outcome: 'unchanged', notes: [] };
const BY_HAND = 'Enter it by hand, then dismiss this.';
/** No series has its doses closer, so a second this near is more likely the first with its date corrected. */
const NEAR_DAYS = 17;

const digest = (...parts: unknown[]): string => createHash('sha256').update(JSON.stringify(parts)).digest('base64url');

/** One person's doses from one sender. A registry repeats the whole history in each message. */
export class DoseBook {
  private sent: Sent[] = [];

  constructor(
    private readonly personId: string,
    private readonly ledger: Ledger,
    private readonly review: Review,
  ) {}

  async saveAll(doses: Dose[], sender: unknown[], sql: Sql): Promise<Outcome[]> {
    const key = `dose:${digest('doses', this.personId, sender)}` as const;
    this.sent = (await readJsonMeta<Sent[]>(sql, key)) ?? [];
    const outcomes: Outcome[] = [];
    // A correction may come as a deletion and an addition, in either order.
    for (const deleting of [true, false])
      for (const [at, dose] of doses.entries())
        if ((dose.action === 'delete') === deleting) outcomes[at] = await this.save(dose);
    await replaceJsonMeta(sql, key, this.sent);
    return outcomes;
  }

  private async save(dose: Dose): Promise<Outcome> {
    const { order, action, fields, notCounted, flaw } = dose;
    if (flaw) throw new NeedsReview(`${flaw} ${BY_HAND}`);
    const [key, content] = [digest(order ?? [fields.description, fields.date, fields.declined]), digest(fields)];
    const stored = await this.ledger.store.find(immunizationRecord, 'personId', this.personId);
    const ofType = stored.filter(
      (each) => each.description === fields.description && each.declined === fields.declined,
    );
    const sameDay = stored.filter(
      ({ description, date }) => description === fields.description && date === fields.date,
    );
    const standing = sameDay.find(({ active, declined }) => active && declined === fields.declined);

    // Some senders give one number to every dose of a visit, so a number may stand for several.
    const numbered = this.sent.filter((each) => each.key === key);
    const exact =
      numbered.find((each) => each.content === content) ??
      numbered.find(({ id }) => sameDay.some((each) => each.id === id));
    const alike = numbered.filter(({ id }) => ofType.some((each) => each.id === id));
    const [earlier, rival] = exact ? [exact] : alike.length > 0 || action === 'add' ? alike : numbered;
    if (rival && action !== 'add') throw new NeedsReview(`More than one dose has this order number. ${BY_HAND}`);
    const record = stored.find(({ id }) => id === earlier?.id);

    if (notCounted && action !== 'delete') {
      // It may take back a dose that was reported as given.
      const removal =
        earlier && order && (exact || action === 'update') ? await this.remove(earlier, record) : UNCHANGED;
      return removal === UNCHANGED ? setAside(notCounted) : removal;
    }
    if (action === 'delete') {
      if (earlier && !exact && alike.length === 0 && fields.description && !notCounted)
        requireConfirmed(
          this.review,
          'It deletes a dose whose order number was for another vaccine. Applying deletes that.',
        );
      if (earlier) return this.remove(earlier, record);
      if (!standing || notCounted) return UNCHANGED;
      requireConfirmed(this.review, 'It deletes a dose that was entered here in another way. Applying deletes that.');
      return this.remove(undefined, standing);
    }
    // What someone here has edited or deleted since stays as they left it.
    if (record && earlier?.content === content) return UNCHANGED;

    const { description, date } = fields;
    if (!description) throw new NeedsReview(`A vaccine has no name, and no code that Wardlight knows. ${BY_HAND}`);
    if (!date) throw new NeedsReview(`A dose of ${description} has no whole date. ${BY_HAND}`);
    if (dose.doubt) requireConfirmed(this.review, dose.doubt);
    const isNear = (each: Immunization): boolean => each.active && Math.abs(daysBetween(each.date, date)) < NEAR_DAYS;
    const corrected = exact || action === 'update' ? record : undefined;
    if (!corrected && !standing && (record?.active || (action === 'update' && ofType.some(isNear))))
      requireConfirmed(this.review, `It may correct the date of a dose of ${description}. Applying adds another dose.`);

    // A dose whose date is corrected to that of another is that one.
    if (corrected && standing && standing.id !== corrected.id) await this.remove(earlier, corrected);
    const existing = standing ?? corrected;
    const id = existing?.id ?? randomUUID();
    this.sent = [...this.sent.filter((each) => !corrected || each !== earlier), { key, content, id }];
    if (existing) return bringUpToDate(existing, fields, (changes) => this.ledger.perform(updateImmunization, changes));
    await this.ledger.perform(recordImmunization, { ...fields, description, date, id, personId: this.personId });
    return CREATED;
  }

  /** A dose that the sender also has under another number stays, since only the duplicate was withdrawn. */
  private async remove(sent: Sent | undefined, record: Immunization | undefined): Promise<Outcome> {
    this.sent = this.sent.filter((each) => each !== sent);
    if (!record?.active || (sent && this.sent.some(({ id }) => id === record.id))) return UNCHANGED;
    await this.ledger.perform(deleteImmunization, { id: record.id });
    return { outcome: 'updated', notes: [] };
  }
}
