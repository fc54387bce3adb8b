import { Problem } from '../../../domain/core/problem';
import type { Ledger } from '../../../domain/imports/corrections/ledger';
import type { Lists } from '../../../domain/lists/list';
import { readLists } from '../../../domain/lists/storage';
import { personRecord, type Person } from '../../../domain/people/person';
import { readPlaces } from '../../../domain/places/places';
import { dateIn } from '../../../domain/time/calendar';
import { systemUser } from '../../accounts/accounts';
import { batches } from '../../database/batches';
import { SqlStore } from '../../database/sql-store';
import type { Services } from '../../http/services';
import { withLedger } from '../../imports/ledger';
import type { FhirClient } from '../client/client';
import type { Clock } from '../read/patient';
import { isSameFinding, readMemory, writeMemory, type Finding, type Kept, type Memory, type Scope } from './memory';
import { Report, whyRefused, type Result } from './report';

/** The author of every record that a pull writes. */
export const PULL_USER = 'records-system';

/** One pull for one facility. It fetches outside any transaction, and saves in short ones. */
export interface Pull {
  client: FhirClient;
  services: Pick<Services, 'database' | 'now'>;
  facilityId: number;
  clock: Clock;
  lists: Lists<'immunizationTypes' | 'declinedReasons' | 'medications' | 'routes'>;
  /** The facility's, past and merged ones too, as they were when the pull began. */
  residents: Person[];
  aliases: Memory['aliases'];
  report: Report;
}

export function startPull(client: FhirClient, facilityId: number, services: Pull['services']): Promise<Pull> {
  return services.database.read(async (sql) => {
    const store = new SqlStore(sql);
    const zone = (await readPlaces(store)).timeZone(facilityId);
    return {
      client,
      services,
      facilityId,
      clock: { zone, today: dateIn(services.now(), zone) },
      lists: await readLists(store, 'immunizationTypes', 'declinedReasons', 'medications', 'routes'),
      residents: (await store.find(personRecord, 'facilityId', facilityId)).filter(
        ({ personType }) => personType === 'Client',
      ),
      aliases: (await readMemory(sql, { what: 'residents', of: String(facilityId) })).aliases,
      report: new Report(),
    };
  });
}

/** The saving of one resource. `earlier` is what the last pull found about it. */
export interface Step {
  /** How to list it if a command refuses. */
  subject: Omit<Finding, 'reason'>;
  save(ledger: Ledger, memory: Memory, earlier: Kept | undefined): Promise<Result>;
}

export const listing = (finding: Finding): Step => ({ subject: finding, save: () => Promise.resolve({ finding }) });

export const warningStep = (warning: string): Step =>
  listing({
    about: `Warning: ${warning}`,
    title: 'A warning',
    reason: 'The records system sent a warning with its answer, so something may be missing.',
    facts: [['Warning', warning]],
  });

async function attempt(step: Step, ledger: Ledger, memory: Memory, earlier: Kept | undefined): Promise<Result> {
  try {
    return await ledger.wholly(() => step.save(ledger, memory, earlier));
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { outcome: 'rejected', finding: { ...step.subject, reason: whyRefused(error) } };
  }
}

/** Saves the steps, and replaces what was found about each. Of the other findings, those that `stays` allows remain. */
export async function saveSteps(
  { services, report }: Pull,
  scope: Scope,
  steps: Step[],
  stays: (finding: Finding) => boolean,
): Promise<void> {
  const met = new Set(steps.map(({ subject }) => subject.about));
  for (const batch of steps.length > 0 ? batches(steps, 50) : [[]])
    await services.database.write(async (sql) => {
      const [memory, now] = [await readMemory(sql, scope), services.now()];
      const findings = new Map(
        memory.findings.filter((each) => met.has(each.about) || stays(each)).map((each) => [each.about, each]),
      );
      await withLedger(sql, { user: await systemUser(sql, PULL_USER), now }, async (ledger) => {
        for (const step of batch) {
          const earlier = findings.get(step.subject.about);
          const result = await attempt(step, ledger, memory, earlier);
          const { finding } = result;
          const same = finding && earlier && isSameFinding(finding, earlier) ? earlier : undefined;
          findings.delete(step.subject.about);
          if (finding) findings.set(finding.about, { ...finding, found: same?.found ?? now, settled: same?.settled });
          report.count(result, Boolean(same?.settled));
        }
      });
      await writeMemory(sql, scope, { ...memory, findings: [...findings.values()] });
    });
}
