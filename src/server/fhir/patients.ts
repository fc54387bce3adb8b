import type { Person } from '../../domain/people/person';
import { disagreements } from '../../domain/people-in-files/directory';
import { isId } from './client/client';
import { readPatient, type Patient } from './read/patient';
import type { Pull } from './save/pull';

const MOST_LINKS = 10;

/** With both birth dates, one of the three may differ, as after a correction. */
export function fits({ values, birthDate = '' }: Patient, person: Person): boolean {
  if (!values.lastName) return false;
  if (values.dateOfBirth && person.dateOfBirth) return disagreements(values, person) < 2;
  return disagreements(values, person) === 0 && (person.dateOfBirth ?? birthDate).startsWith(birthDate);
}

/** The records system's patients, each read once in a pull, and the links between them. */
export class Patients {
  private readonly known = new Map<string, Patient | undefined>();

  constructor(private readonly pull: Pull) {}

  async search(parameters: Record<string, string>): Promise<{ patients: Patient[]; warnings: string[] }> {
    const { resources, warnings } = await this.pull.client.search('Patient', parameters);
    const patients = [...resources.values()].map((resource) => readPatient(resource, this.pull.clock));
    for (const patient of patients) this.known.set(patient.id, patient);
    return { patients, warnings };
  }

  alreadyRead(id: string): Patient | undefined {
    return this.known.get(id);
  }

  private async withId(id: string | null | undefined): Promise<Patient | undefined> {
    if (!id || !isId(id)) return undefined;
    if (!this.known.has(id)) {
      const resource = await this.pull.client.read('Patient', id);
      this.known.set(id, resource ? readPatient(resource, this.pull.clock) : undefined);
    }
    return this.known.get(id);
  }

  linked({ links }: Patient, ...types: string[]): string[] {
    return links.flatMap(
      ({ type = '', reference }) => (types.includes(type) && this.pull.client.idIn(reference, 'Patient')) || [],
    );
  }

  /** The record to use for this one: itself, unless it was replaced. Undefined if the trail is lost. */
  async inUse(patient: Patient, passed: string[] = []): Promise<{ patient: Patient; passed: string[] } | undefined> {
    if (!patient.links.some(({ type }) => type === 'replaced-by')) return { patient, passed };
    const ids = new Set(this.linked(patient, 'replaced-by'));
    const next = ids.size === 1 && passed.length < MOST_LINKS ? await this.withId([...ids][0]) : undefined;
    return next && this.inUse(next, [...passed, patient.id]);
  }

  /**
   * Every Patient id under which a resident's records may be, the one in use first: found by the id that a pull gave
   * them, or else by their record number. None if they are unknown there, and a reason if it is not certain.
   */
  async idsOf(person: Person): Promise<string[] | { doubt: string }> {
    const byId = await this.withId(person.externalId);
    const candidates = byId && fits(byId, person) ? [byId] : await this.byNumber(person);
    const trails = await Promise.all(candidates.map((each) => this.inUse(each)));
    const [trail] = trails;
    if (trails.includes(undefined)) return { doubt: 'has replaced their record with one that cannot be read' };
    if (!trail) return byId?.doubt ? { doubt: 'has a record of them that cannot be read' } : [];

    const { patient } = trail;
    if (patient.doubt) return { doubt: 'has a modifier on their record that Wardlight does not know' };
    if (!fits(patient, person)) return { doubt: 'has replaced their record with one that has another name' };
    const ids = new Set([
      patient.id,
      ...trails.flatMap((each) => each?.passed ?? []),
      ...this.linked(patient, 'replaces'),
    ]);
    for (const id of this.pull.aliases[patient.id] ?? []) ids.add(id);
    for (const id of this.linked(patient, 'refer', 'seealso').slice(0, MOST_LINKS)) {
      const other = await this.withId(id);
      if (other && !other.doubt && fits(other, person)) ids.add(id);
    }
    const isOne = trails.every(
      (each) =>
        each && (ids.has(each.patient.id) || this.linked(each.patient, 'refer', 'seealso').includes(patient.id)),
    );
    if (!isOne) return { doubt: 'has more than one patient with their number and name' };
    return [...new Set([...ids, ...trails.flatMap((each) => each?.patient.id ?? [])])];
  }

  private async byNumber(person: Person): Promise<Patient[]> {
    const number = person.patientId ?? person.externalId ?? '';
    const { patients } = await this.search({ identifier: number.replace(/[\\|,$]/g, '\\$&') });
    // A server that ignores the parameter sends everyone, namesakes too.
    return patients.filter((each) => each.identifiers.includes(number) && fits(each, person));
  }
}
