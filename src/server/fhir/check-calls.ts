import { derivedId } from '../../domain/core/fields';
import { pageOf } from '../../domain/core/paging';
import { check, renameErrors } from '../../domain/core/problem';
import { can, requireRight } from '../../domain/core/rights';
import { byId, compareText, found } from '../../domain/core/store';
import type { User } from '../../domain/core/user';
import { listToCheck, rightToSettle, settleToCheck, type ToCheck } from '../../domain/integration/records-to-check';
import { fullName, personRecord } from '../../domain/people/person';
import { auditAccess } from '../database/audit';
import { SqlStore } from '../database/sql-store';
import type { Sql } from '../database/tables';
import { serveCall, type ServedCall } from '../http/call-routes';
import { withLedger } from '../imports/ledger';
import { readFindings, readMemory, writeMemory, type Kept, type Scope } from './save/memory';
import { accept } from './save/settlement';

interface Open {
  item: ToCheck;
  finding: Kept;
  scope: Scope;
}

/** What this user may see. A resident's findings follow them to another facility. */
async function openFor(user: User, sql: Sql, personId?: string): Promise<Open[]> {
  const scopes = await readFindings(sql, personId);
  const personIds = scopes.flatMap(({ what, of }) => (what === 'residents' ? [] : of));
  const people = byId(await new SqlStore(sql).getMany(personRecord, personIds));
  return scopes.flatMap(({ findings, ...scope }) => {
    const { what, of } = scope;
    const person = people.get(of);
    const facilityId = person?.facilityId ?? Number(of);
    // The next pull finds a merged record's again, under the one that was kept.
    const isSeen = person ? !person.mergedInto : can(user, rightToSettle.residents);
    if (!isSeen || !user.facilityIds.includes(facilityId)) return [];
    return findings
      .filter(({ settled }) => !settled)
      .map((finding) => {
        const { about, title, reason, facts, counted = false, offer, offered = {} } = finding;
        const item = {
          // An answer to what was shown must not settle what a pull has put in its place since.
          id: derivedId(`${what} ${of} ${about}`, JSON.stringify([reason, facts])),
          what,
          facilityId,
          personId: person?.id ?? finding.personId ?? null,
          name: person ? fullName(person) : (finding.name ?? 'All residents'),
          title,
          reason,
          facts:
            about.startsWith('Warning') || !about.includes('/')
              ? facts
              : [...facts, ['Its id there', about] as [string, string]],
          found: finding.found,
          counted,
          action: offer?.action ?? null,
          offered,
        };
        return { item, finding, scope };
      });
  });
}

export const checkCalls: ServedCall[] = [
  serveCall(listToCheck, async ({ personId, what, ...paging }, { database, user }) => {
    const items = (await database.read((sql) => openFor(user, sql, personId)))
      .map(({ item }) => item)
      .filter((item) => item.what === (what ?? item.what))
      .toSorted((a, b) => compareText(a.name, b.name) || compareText(a.title, b.title) || compareText(a.id, b.id));
    return pageOf(items, paging, (item) => item);
  }),

  serveCall(settleToCheck, (input, { database, user, now }) =>
    database.write(async (sql) => {
      const { id, dismiss } = input;
      const { item, finding, scope } = found((await openFor(user, sql)).find((each) => each.item.id === id));
      const { offer, about } = finding;
      requireRight(user, rightToSettle[item.what]);
      check({ dismiss: !dismiss && !offer && 'Correct this in the records system, or dismiss it' });
      if (offer && !dismiss)
        await withLedger(sql, { user, now: now() }, (ledger) => accept(offer, item, input, ledger)).catch(
          renameErrors((field) => (field === 'date' || field === 'admissionDate' ? 'startDate' : field)),
        );
      const memory = await readMemory(sql, scope);
      const findings = memory.findings.map((each) => (each.about === about ? { ...each, settled: true } : each));
      await writeMemory(sql, scope, { ...memory, findings });
      const event = { username: user.username, action: settleToCheck.name, at: now() };
      const personIds = item.personId ? [item.personId] : [];
      await auditAccess(sql, { ...event, detail: dismiss ? 'Dismissed' : 'Accepted' }, personIds);
      return { id };
    }),
  ),
];
