import { Problem } from '../../domain/core/problem';
import { byId, type Reader } from '../../domain/core/store';
import type { Ledger } from '../../domain/imports/corrections/ledger';
import { mergePeople } from '../../domain/merges/merge-people';
import { fullName, personRecord, type Person } from '../../domain/people/person';
import { updatePerson } from '../../domain/people/update-person';
import { facilityRecord } from '../../domain/places/places';
import { SqlStore } from '../database/sql-store';
import { organizationOf, type Connection } from './client/connection';
import { factsOf } from './client/elements';
import { fits, Patients } from './patients';
import type { Patient } from './read/patient';
import type { Finding, Memory } from './save/memory';
import { saveSteps, warningStep, type Pull, type Step } from './save/pull';
import type { Result } from './save/report';
import { residentDrafter } from './save/resident';

const UNNAMED = 'Say which Organization of the records system this facility is.';

/** A Patient that is in use, and the ids of those that it replaced. */
interface Member {
  patient: Patient;
  replaced: Set<string>;
}

const subjectOf = ({ id, name, values, birthDate, organization }: Patient): Omit<Finding, 'reason'> => ({
  about: `Patient/${id}`,
  name,
  title: 'Resident',
  facts: factsOf({ 'Record number': values.patientId, Born: birthDate, Organization: organization }),
});

async function holders(store: Reader, field: 'externalId' | 'patientId', id: string | undefined): Promise<Person[]> {
  return (id ? await store.find(personRecord, field, id) : []).filter(({ personType }) => personType === 'Client');
}

/** The resident who has this Patient's id or record number, and fits it. */
async function residentFor(patient: Patient, store: Reader): Promise<Person | undefined> {
  const withId = await holders(store, 'externalId', patient.id);
  const withNumber = await holders(store, 'patientId', patient.values.patientId);
  const [person] = [...withId, ...withNumber]
    .filter((each) => fits(patient, each) || (withId.includes(each) && !patient.values.lastName))
    .toSorted((a, b) => Number(Boolean(a.mergedInto)) - Number(Boolean(b.mergedInto)));
  return person?.mergedInto ? store.get(personRecord, person.mergedInto) : person;
}

class RosterPull {
  private readonly patients: Patients;
  /** The residents whom a Patient of this pull accounts for. */
  private readonly accounted = new Set<string>();

  constructor(
    private readonly pull: Pull,
    private readonly organization: string | undefined,
    private readonly draft: Awaited<ReturnType<typeof residentDrafter>>,
  ) {
    this.patients = new Patients(pull);
  }

  async run(): Promise<void> {
    const { pull, organization } = this;
    const { patients, warnings } = await this.patients.search(
      organization ? { organization: `Organization/${organization}` } : {},
    );
    const named = new Set(patients.flatMap((patient) => this.organizationOf(patient) ?? []));
    if (!organization && named.size > 1)
      throw new Problem('not-connected', {
        detail: `${UNNAMED} Its patients are of ${[...named].slice(0, 10).join(', ')}.`,
      });

    const members = new Map<unknown, Member>();
    for (const listed of patients) {
      const lost = { ...listed, doubt: 'It has been replaced by a record that cannot be read.' };
      const { patient, passed } = (await this.patients.inUse(listed)) ?? { patient: lost, passed: [] };
      const member = members.get(patient.id) ?? {
        patient,
        replaced: new Set(this.patients.linked(patient, 'replaces')),
      };
      for (const id of passed) member.replaced.add(id);
      members.set(patient.id || patient, member);
    }
    // Links need not be mutual, so a record may not know that it has been replaced.
    for (const { patient, replaced } of members.values())
      for (const id of replaced) if (id !== patient.id && !patient.doubt) members.delete(id);
    const refers = ({ patient }: Member): number => Number(this.patients.linked(patient, 'refer').length > 0);
    const sameAs = this.sameAs([...members.values()]);
    const steps: Step[] = [...members.values()]
      .toSorted((a, b) => refers(a) - refers(b))
      .map((member) => ({
        subject: subjectOf(member.patient),
        save: (ledger, memory) => this.save(member, sameAs.get(member.patient.id) ?? [], ledger, memory),
      }));
    for (const { id, status } of pull.residents) if (status === 'C') steps.push(this.unlessAccounted(id));
    steps.push(...warnings.map(warningStep));
    await saveSteps(pull, { what: 'residents', of: String(pull.facilityId) }, steps, () => false);
  }

  /** Records of one person that are both in use, in both directions. */
  private sameAs(members: Member[]): Map<string, string[]> {
    const others = new Map<string, string[]>();
    const note = (id: string, other: string): unknown => others.get(id)?.push(other) ?? others.set(id, [other]);
    for (const { patient } of members)
      for (const id of this.patients.linked(patient, 'refer', 'seealso')) {
        note(patient.id, id);
        note(id, patient.id);
      }
    return others;
  }

  private organizationOf({ organization }: Patient): string | undefined {
    return this.pull.client.idIn(organization, 'Organization');
  }

  /** The residents here who stand for the records that this one replaced. */
  private async formersOf({ replaced }: Member, store: Reader): Promise<Person[]> {
    const formers = [];
    for (const id of replaced) {
      const old = this.patients.alreadyRead(id);
      formers.push(...(await holders(store, 'externalId', id)), old && (await residentFor(old, store)));
    }
    return [...byId(formers.flatMap((each) => (each && !each.mergedInto ? each : []))).values()];
  }

  private async save(member: Member, sameAs: string[], ledger: Ledger, memory: Memory): Promise<Result> {
    const { patient, replaced } = member;
    const { facilityId } = this.pull;
    let person = await residentFor(patient, ledger.store);
    const unmerged = (await this.formersOf(member, ledger.store)).filter(({ id }) => id !== person?.id);
    for (const each of [person, ...unmerged]) if (each) this.accounted.add(each.id);

    const resident = person ?? unmerged[0];
    const isHere = resident?.facilityId === facilityId;
    const finding = (reason: string, offer?: Finding['offer']): Finding => ({
      ...subjectOf(patient),
      personId: resident?.id,
      counted: isHere && resident.status === 'C',
      reason,
      offer,
    });
    const waits = (...why: Parameters<typeof finding>): Result => ({ outcome: 'waiting', finding: finding(...why) });
    const admit = patient.values.status ? undefined : ({ action: 'admit', values: patient.values } as const);

    // The search asked for one Organization, but a server may ignore that.
    const theirs = this.organizationOf(patient);
    if (this.organization && theirs && theirs !== this.organization)
      return isHere && resident.status === 'C'
        ? waits('The records system has them at another Organization.', { action: 'discharge' })
        : { setAside: 'Of another Organization' };
    if (patient.doubt) return waits(patient.doubt);
    if (this.organization && !theirs && !isHere)
      return admit
        ? waits('The records system does not say that they are of this Organization.', admit)
        : { setAside: 'Gone, and of no Organization' };
    if (resident && !isHere) return waits('They are at another facility here.', admit);
    if (unmerged.some((each) => !fits(patient, each) || each.facilityId !== facilityId))
      return waits('It replaces the record of a resident with another name, or at another facility.');

    for (const id of resident ? [] : sameAs) {
      const [same] = await holders(ledger.store, 'externalId', id);
      if (!same) continue;
      if (!fits(patient, same)) return waits('It is linked to the record of a resident with another name.', admit);
      this.accounted.add(same.id);
      memory.aliases[id] = [...new Set([...(memory.aliases[id] ?? []), patient.id])];
      return { setAside: 'A second record of a resident' };
    }

    for (const former of unmerged) {
      if (person) await ledger.perform(mergePeople, { id: person.id, otherId: former.id });
      person ??= former;
    }
    const isRenamed = person && (person === unmerged[0] || replaced.has(person.externalId ?? ''));
    if (person && isRenamed) await ledger.perform(updatePerson, { id: person.id, externalId: patient.id });
    if (replaced.size > 0)
      memory.aliases[patient.id] = [...new Set([...(memory.aliases[patient.id] ?? []), ...replaced])];

    const draft = this.draft(patient.values);
    const saved = await draft.save(ledger);
    person = await residentFor(patient, ledger.store);
    if (person) this.accounted.add(person.id);
    const isChanged = saved.outcome === 'updated' || isRenamed || unmerged.length > 0;
    const outcome = saved.outcome === 'created' ? 'created' : isChanged ? 'updated' : 'unchanged';
    if (patient.active && admit && person && person.status !== 'C' && !person.dateOfDeath)
      return { outcome, finding: finding('They have left here, and their record there is active.', admit) };
    const notes = [...patient.gaps, ...saved.notes.map(({ message }) => message)];
    return {
      outcome,
      setAside: draft.notes.some(({ field }) => field === 'patientId')
        ? 'A record number that is not a number'
        : undefined,
      finding: notes.length > 0 ? { ...finding(notes.join(' ')), personId: person?.id, counted: true } : undefined,
    };
  }

  private unlessAccounted(personId: string): Step {
    const subject = { about: personId, personId, title: 'Resident', facts: [], counted: true };
    return {
      subject,
      save: async ({ store }) => {
        const person = await store.get(personRecord, personId);
        if (this.accounted.has(personId) || person?.status !== 'C') return {};
        const reason = 'The records system does not list them at this facility.';
        return { finding: { ...subject, name: fullName(person), reason, offer: { action: 'discharge' } } };
      },
    };
  }
}

export async function pullRoster(pull: Pull, connection: Connection): Promise<void> {
  const organization = organizationOf(connection, pull.facilityId);
  const draft = await pull.services.database.read(async (sql) => {
    const store = new SqlStore(sql);
    if (!organization && (await store.all(facilityRecord)).length > 1)
      throw new Problem('not-connected', { detail: UNNAMED });
    return residentDrafter(store, pull.facilityId);
  });
  await new RosterPull(pull, organization, draft).run();
}
