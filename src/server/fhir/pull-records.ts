import { z } from 'zod';
import { derivedId } from '../../domain/core/fields';
import { groupBy } from '../../domain/core/group-by';
import { byId, type Reader } from '../../domain/core/store';
import { immunizationRecord, type Immunization } from '../../domain/immunizations/immunization';
import type { Synced } from '../../domain/integration/records-system';
import type { Person } from '../../domain/people/person';
import { drugOf } from '../../domain/treatments/drugs';
import { treatmentRecord, type Treatment } from '../../domain/treatments/treatment';
import { SqlStore } from '../database/sql-store';
import type { Resource } from './client/client';
import { Withheld } from './client/connection';
import { factsOf, list, reference, text } from './client/elements';
import { Patients } from './patients';
import { Drugs } from './read/drug';
import { readImmunization } from './read/immunization';
import { neverGiven, readOrder } from './read/order';
import type { Reading } from './read/reading';
import { CourseSaver } from './save/course';
import { saveDose } from './save/dose';
import { readMemory } from './save/memory';
import { listing, saveSteps, warningStep, type Pull, type Step } from './save/pull';
import { isPulled, placeAmong, type Target } from './save/pulled-records';

const TYPES = { immunizations: 'Immunization', medications: 'MedicationRequest' } as const;
const WHOSE = 'It does not say for certain whose it is.';

const ownerSchema = z.object({ patient: reference, subject: reference });
const basisSchema = z.object({
  intent: z.enum(['filler-order', 'instance-order']),
  basedOn: list({ reference: text }),
});

/** A step, and whether it takes a record away. */
type Planned = Step & { isTaken: boolean };

/** Pulls residents' doses, or their antimicrobial orders. */
export class RecordsPull {
  private readonly patients: Patients;
  private readonly drugs: Drugs;
  private readonly mergedInto: Map<string | null, Person[]>;

  constructor(
    private readonly pull: Pull,
    private readonly what: Synced,
    private readonly since?: string,
  ) {
    this.patients = new Patients(pull);
    this.drugs = new Drugs(pull.client, pull.lists.medications);
    this.mergedInto = groupBy(pull.residents, ({ mergedInto }) => mergedInto);
  }

  /** One resident whom the records system withholds does not stop the rest. */
  async everyone(onProgress: (done: number) => Promise<void>): Promise<void> {
    const current = this.pull.residents.filter(({ status }) => status === 'C');
    const refusals: Withheld[] = [];
    for (const [at, person] of current.entries()) {
      await this.one(person).catch(async (error: unknown) => {
        if (!(error instanceof Withheld)) throw error;
        refusals.push(error);
        await this.listUnread(person, error.message);
      });
      await onProgress(at / current.length);
    }
    if (refusals[0] && refusals.length === current.length) throw refusals[0];
  }

  /** Resolves to false when the records system does not know them. */
  async one(person: Person): Promise<boolean> {
    const { pull, what, since } = this;
    const ids = await this.patientIdsOf(person);
    if (ids.length === 0) {
      pull.report.tally.notFound += 1;
      await this.listUnread(person, 'The records system has no patient with their number, name and birth date.');
      return false;
    }
    const searches = ids.map((id) => ({ patient: `Patient/${id}`, ...(since && { _lastUpdated: `ge${since}` }) }));
    const { resources, warnings } = await pull.client.search(TYPES[what], ...searches);

    const scope = { what, of: person.id };
    const [stored, { orders }] = await pull.services.database.read(
      async (sql) => [byId(await this.recordsOf(person, new SqlStore(sql))), await readMemory(sql, scope)] as const,
    );
    const accounted = new Set<string>();
    // What takes a record away, or moves one, goes first: a new one must not pass for a copy of it.
    const turns: [Step[], Step[], Step[]] = [[], [], []];
    for (const resource of resources.values()) {
      const owner = ownerSchema.safeParse(resource).data;
      const written = (owner?.patient ?? owner?.subject)?.reference;
      const patientId = pull.client.idIn(written, 'Patient');
      // A server that ignores the filter must not put one resident's doses in another's chart.
      if (patientId && !ids.includes(patientId)) continue;
      const about = `${TYPES[what]}/${resource.id}`;
      const seeds = [...ids.map((id) => `Patient/${id}`), `${written}`].map((patient) => derivedId(patient, about));
      const target = { personId: person.id, about, seeds, accounted, ended: orders[about]?.ended };
      const step = await this.stepFor(resource, target, Boolean(patientId), resources);
      turns[step.isTaken ? 0 : placeAmong(stored, seeds).existing ? 1 : 2].push(step);
    }
    const unaccounted = since ? [] : [...stored.values()].filter((each) => each.active && isPulled(each));
    const steps = [
      ...turns.flat(),
      ...unaccounted.map((record) => this.unlessAccounted(record, accounted)),
      ...warnings.map(warningStep),
    ];
    await saveSteps(pull, scope, steps, ({ about }) => Boolean(since) && about !== 'Patient');
    return true;
  }

  /** With those of the records that were merged into theirs here. */
  private async patientIdsOf(person: Person): Promise<string[]> {
    const ids = await this.patients.idsOf(person);
    if ('doubt' in ids) throw new Withheld(ids.doubt);
    for (const other of this.mergedInto.get(person.id) ?? []) {
      const theirs = await this.patients.idsOf(other);
      if (!('doubt' in theirs)) ids.push(...theirs);
    }
    return [...new Set(ids)];
  }

  private recordsOf({ id }: Person, store: Reader): Promise<(Immunization | Treatment)[]> {
    return this.what === 'immunizations'
      ? store.find(immunizationRecord, 'personId', id)
      : store.find(treatmentRecord, 'personId', id);
  }

  private listUnread({ id }: Person, reason: string): Promise<void> {
    const finding = { about: 'Patient', title: 'Nothing was pulled', reason, facts: [] };
    return saveSteps(this.pull, { what: this.what, of: id }, [listing(finding)], () => true);
  }

  private async stepFor(
    resource: Resource,
    target: Target,
    isTheirs: boolean,
    others: ReadonlyMap<unknown, Resource>,
  ): Promise<Planned> {
    const { clock, lists } = this.pull;
    function planned<Fields>(read: Reading<Fields>, save: (reading: Reading<Fields>) => Step['save']): Planned {
      const isTaken = read.setAside !== undefined;
      const { title, facts } = isTaken ? { title: 'A withdrawn record', facts: [] } : read;
      const reading = isTheirs || isTaken ? read : { title, facts: [], doubt: WHOSE };
      return { subject: { about: target.about, title, facts }, save: save(reading), isTaken };
    }
    if (this.what === 'immunizations')
      return planned(
        readImmunization(resource, clock.zone, lists),
        (reading) => (ledger, _, earlier) => saveDose(reading, target, ledger, earlier),
      );

    const drug = await this.drugs.of(resource);
    const rule = neverGiven(resource) ?? (this.repeatsAnother(resource, others) ? 'Repeats another order' : undefined);
    const setAside = drug ? rule : 'Not an antimicrobial';
    return planned(
      drug && !setAside
        ? readOrder(resource, drug, { clock, routes: lists.routes, ended: target.ended })
        : { setAside: setAside ?? '' },
      (reading) => (ledger, memory, earlier) => new CourseSaver(target, ledger, memory, earlier).save(reading),
    );
  }

  /** A pharmacy's copy of an order, or one administration of it. */
  private repeatsAnother(resource: Resource, others: ReadonlyMap<unknown, Resource>): boolean {
    return (basisSchema.safeParse(resource).data?.basedOn ?? []).some((basis) => {
      const other = others.get(this.pull.client.idIn(basis.reference, 'MedicationRequest'));
      return other && other !== resource && !neverGiven(other);
    });
  }

  /** Some servers delete a record, or hide it, instead of marking it as an error. Others only hide old ones. */
  private unlessAccounted(record: Immunization | Treatment, accounted: ReadonlySet<string>): Step {
    const [title, date] =
      'date' in record
        ? [record.description, record.date]
        : [drugOf(record, this.pull.lists.medications)?.displayText ?? record.customMedication ?? '', record.startDate];
    const finding = {
      about: record.id,
      title,
      reason: 'An earlier pull stored it, and the records system no longer lists it.',
      facts: factsOf({ Date: date }),
      counted: true,
      offer: { action: 'remove', recordId: record.id } as const,
    };
    return { subject: finding, save: () => Promise.resolve(accounted.has(record.id) ? {} : { finding }) };
  }
}
