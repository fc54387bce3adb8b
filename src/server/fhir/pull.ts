import { Problem } from '../../domain/core/problem';
import type { Ledger, Saved } from '../../domain/imports/kind';
import { disagreements } from '../../domain/imports/records/directory';
import type { ResidentValues } from '../../domain/imports/residents/fields';
import { residents } from '../../domain/imports/residents/residents';
import { reasons } from '../../domain/imports/save-rows';
import type { Synced, Tally } from '../../domain/integration/records-system';
import { readReference } from '../../domain/organization/reference';
import type { Person } from '../../domain/people/person';
import { systemUser } from '../accounts/accounts';
import { batches } from '../database/batches';
import { SqlStore } from '../database/sql-store';
import { withLedger } from '../imports/ledger';
import type { Services } from '../services';
import type { FhirClient } from './client';
import { immunizationSchema, medicationSchema, patientSchema, requestSchema, wordsIn } from './resources';
import { saveImmunization, saveRequest } from './save-resources';

type Step = (ledger: Ledger) => Promise<Saved>;

/** One pull from the records system. It fetches outside any transaction, and saves in short ones. */
export class Pull {
  readonly tally: Tally = { created: 0, updated: 0, unchanged: 0, notFound: 0, rejected: 0, reasons: [] };
  private readonly drugs = new Map<string, string | undefined>();

  constructor(
    private readonly client: FhirClient,
    private readonly services: Pick<Services, 'database' | 'now'>,
  ) {}

  /** Resolves to false when the records system does not know them. */
  async records(what: Synced, person: Person, since?: string): Promise<boolean> {
    const id = await this.patientIdOf(person);
    if (!id) {
      this.tally.notFound += 1;
      return false;
    }
    const filter = { patient: `Patient/${id}`, ...(since && { _lastUpdated: `ge${since}` }) };
    // A server that ignores the filter must not put one resident's doses in another's chart.
    const isTheirs = ({ about }: { about: string | undefined }): boolean =>
      /Patient\/([^/]+)/.exec(about ?? '')?.[1] === id;
    const steps: Step[] = [];
    for await (const resource of this.client.search(
      what === 'immunizations' ? 'Immunization' : 'MedicationRequest',
      filter,
    )) {
      const dose = what === 'immunizations' ? immunizationSchema.safeParse(resource).data : undefined;
      const order = what === 'medications' ? requestSchema.safeParse(resource).data : undefined;
      if (dose && isTheirs(dose)) steps.push((ledger) => saveImmunization(dose, person.id, ledger));
      if (!order || !isTheirs(order)) continue;
      const drug = order.drug ?? (await this.drugAt(order.drugReference?.reference)) ?? order.drugReference?.display;
      steps.push((ledger) => saveRequest({ ...order, drug }, person.id, ledger));
    }
    await this.save(steps);
    return true;
  }

  async residents(facilityId: number, organization: string | undefined): Promise<void> {
    const patients: ResidentValues[] = [];
    for await (const resource of this.client.search(
      'Patient',
      organization ? { organization: `Organization/${organization}` } : {},
    ))
      patients.push(patientSchema.safeParse(resource).data ?? {});
    const drafter = await this.services.database.read(async (sql) => {
      const store = new SqlStore(sql);
      const fields = new Set(['externalId', 'patientId', 'firstName', 'lastName']);
      return residents.start(
        { reference: await readReference(store), fields, facilityId, placesKnown: true, createPeople: true },
        store,
        [],
      );
    });
    await this.save(
      patients.map((values, at) => (ledger) => {
        const draft = drafter.draft({ line: at + 1, values, problems: [] });
        const errors = Object.fromEntries(draft.problems.map(({ field = '', message }) => [field, message]));
        return draft.problems.length > 0 ? Promise.reject(new Problem('invalid', { errors })) : draft.save(ledger);
      }),
    );
  }

  /** By the id that a pull gave them, or else by their record number. The name and birth date must fit. */
  private async patientIdOf(person: Person): Promise<string | undefined> {
    const { externalId, patientId } = person;
    const fitting = (resource: unknown): string[] => {
      const patient = patientSchema.safeParse(resource).data;
      const isThem =
        patient?.lastName && disagreements(patient, person) < (patient.dateOfBirth && person.dateOfBirth ? 2 : 1);
      return isThem ? [patient.externalId] : [];
    };
    const [known] =
      externalId && /^[a-z\d][a-z\d.-]{0,63}$/i.test(externalId)
        ? fitting(await this.client.read(`Patient/${externalId}`))
        : [];
    if (known) return known;
    const ids = [];
    const identifier = (patientId ?? externalId ?? '').replace(/[\\|,$]/g, '\\$&');
    for await (const resource of this.client.search('Patient', { identifier })) ids.push(...fitting(resource));
    return ids.length === 1 ? ids[0] : undefined;
  }

  private async drugAt(reference = ''): Promise<string | undefined> {
    const path = /Medication\/[\w.-]+/.exec(reference)?.[0];
    if (path && !this.drugs.has(path))
      this.drugs.set(path, wordsIn(medicationSchema.safeParse(await this.client.read(path)).data?.code));
    return this.drugs.get(path ?? '');
  }

  private async save(steps: Step[]): Promise<void> {
    const { tally, services } = this;
    for (const batch of batches(steps, 50))
      await services.database.write(async (sql) =>
        withLedger(sql, { user: await systemUser(sql, 'records-system'), now: services.now() }, async (ledger) => {
          for (const step of batch) {
            try {
              const { outcome } = await ledger.wholly(() => step(ledger));
              if (outcome !== 'skipped') tally[outcome] += 1;
            } catch (error) {
              if (!(error instanceof Problem)) throw error;
              tally.rejected += 1;
              // Whoever asked may not be allowed to see the person whom a clash of IDs names.
              const why = reasons(error).map(({ message }) => message.replace(/: .*/, ''));
              tally.reasons = [...new Set([...tally.reasons, ...why])].slice(0, 10);
            }
          }
        }),
      );
  }
}
