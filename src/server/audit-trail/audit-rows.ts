import type { Selectable } from 'kysely';
import { activityLabels } from '../../domain/audit/activity';
import type { AuditRow } from '../../domain/audit/audit-calls';
import { PUT_FILE } from '../../domain/core/files';
import type { User } from '../../domain/core/permissions';
import { stampsSchema, viewOf, type Stored } from '../../domain/core/record';
import { fullName, type Person } from '../../domain/people/person';
import { recordTypes } from '../../domain/record-types';
import { commands } from '../../domain/registry';
import type { Tables } from '../database/tables';

type State = Record<string, unknown>;

const labels = new Map<string, string>([
  ...[...commands.values()].map(({ name, summary }): [string, string] => [name, summary]),
  ...Object.entries(activityLabels),
  [PUT_FILE, 'Upload a file'],
  ['account.signIn', 'Signed in'],
  ['account.signInFailed', 'Failed to sign in'],
  ['account.create', 'Added the account'],
  ['account.update', 'Changed the account'],
  ['account.resetPassword', 'Reset the password of'],
  ['account.changePassword', 'Changed their password'],
  ['account.changePasswordFailed', 'Failed to change their password'],
  ['singleSignOn.save', 'Set up single sign-on'],
  ['singleSignOn.remove', 'Removed single sign-on'],
  ['singleSignOn.link', 'First used single sign-on'],
  ['device.revoke', 'Revoked the device'],
  ['device.allow', 'Allowed the device again'],
  ['device.wiped', 'Was erased from the device'],
  ['heldEntry.accepted', 'Accepted work taken in for review'],
  ['heldEntry.rejected', 'Rejected work taken in for review'],
]);

/** "dateOfBirth" reads "Date of birth". */
function inWords(name: string): string {
  const words = name.replace(/([a-z])([A-Z])|\./g, '$1 $2').toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function asText(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (Array.isArray(value)) return value.map(asText).join(', ');
  return typeof value === 'string' ? value : value === null || value === undefined ? '' : JSON.stringify(value);
}

/** Reading the trail opens no record that the reader could not open anyway. */
function stateOf(json: string | null, kind: string | null, user: User): State | undefined {
  if (json === null) return {};
  const type = kind === null ? undefined : recordTypes.get(kind);
  return type ? (viewOf(type, JSON.parse(json) as Stored, user) as State | undefined) : (JSON.parse(json) as State);
}

export function auditRow(row: Selectable<Tables['audit']>, user: User, people: ReadonlyMap<string, Person>): AuditRow {
  const [before, after] = [stateOf(row.before, row.kind, user), stateOf(row.after, row.kind, user)];
  const changes =
    before && after
      ? Object.keys(after)
          .filter((field) => field !== 'id' && !(field in stampsSchema.shape))
          .map((field) => ({ field: inWords(field), before: asText(before[field]), after: asText(after[field]) }))
          .filter((change) => change.before !== change.after)
      : [];
  const person = people.get(row.person_id ?? '');
  const named = person ? fullName(person) : after?.displayText;
  return {
    id: String(row.id),
    enteredAt: row.entered_at,
    at: row.at,
    username: row.username,
    action: row.action,
    what: [labels.get(row.action) ?? inWords(row.action), row.detail].filter(Boolean).join(': '),
    about:
      [named, row.kind !== 'person' && row.kind && inWords(row.kind)]
        .filter((part) => typeof part === 'string')
        .join(' · ') || null,
    changes,
  };
}
