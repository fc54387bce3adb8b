import type { Selectable } from 'kysely';
import type { AuditRow } from '../../domain/audit-trail/audit-calls';
import { catalogue, recordTypes } from '../../domain/catalogue';
import { viewOf, type Stored } from '../../domain/core/record';
import { can } from '../../domain/core/rights';
import type { User } from '../../domain/core/user';
import { defaultEntries } from '../../domain/lists/default-entries';
import { listNamed } from '../../domain/lists/define-list';
import { wholeListRecord } from '../../domain/lists/storage';
import { configRecord, defaultConfig } from '../../domain/outbreaks/config';
import { fullName, type Person } from '../../domain/people/person';
import { staffRights } from '../../domain/people/rights';
import { inWords } from '../../domain/text/matching';
import type { Tables } from '../database/tables';
import { Changes, type State } from './changes';
import type { ValueWords } from './value-words';
import { eventWords } from './words';

type Row = Selectable<Tables['audit']>;

/** Reading the trail opens no record that the reader could not open anyway. */
function stateOf(json: string | null, kind: string | null, user: User): State | undefined {
  if (json === null) return {};
  const type = kind === null ? undefined : recordTypes.get(kind);
  if (!type) return JSON.parse(json) as State;
  const record = JSON.parse(json) as Stored;
  // What a reader gets only to count by would, in the trail, sit beside the provider that was saved with it.
  if (Reflect.get(record, 'personType') === 'Staff' && !can(user, staffRights.read)) return undefined;
  return viewOf(type, record, user) as State | undefined;
}

/** Defaults stand in for these records until they are first saved. */
function defaultsOf({ kind, record_id }: Row): State | undefined {
  if (kind === wholeListRecord.kind) return { entries: defaultEntries(listNamed(catalogue, record_id ?? '')) };
  return kind === configRecord.kind ? defaultConfig() : undefined;
}

/** An entry that is a record of its own notes its place in the list only once it has been moved. */
function withPlace(state: State): State {
  const { position = state.id, ...fields } = state;
  return 'displayText' in state ? { ...fields, placeInList: position } : fields;
}

function changesIn(row: Row, before: State, after: State, asText: ValueWords): AuditRow['changes'] {
  const isNew = row.before === null;
  const [was, is] = isNew
    ? [defaultsOf(row) ?? {}, { ...withPlace(after), placeInList: undefined }]
    : [withPlace(before), withPlace(after)];
  return new Changes(asText).between(was, is);
}

export function auditRow(row: Row, user: User, people: ReadonlyMap<string, Person>, asText: ValueWords): AuditRow {
  const [before, after] = [stateOf(row.before, row.kind, user), stateOf(row.after, row.kind, user)];
  const person = people.get(row.person_id ?? '');
  const list = row.kind === wholeListRecord.kind ? listNamed(catalogue, row.record_id ?? '') : undefined;
  const named = person ? fullName(person) : (list?.title ?? after?.displayText);
  return {
    id: String(row.id),
    enteredAt: row.entered_at,
    at: row.at,
    username: row.username,
    action: row.action,
    what: [eventWords.get(row.action) ?? inWords(row.action), row.detail].filter(Boolean).join(': '),
    about:
      [named, row.kind !== 'person' && recordTypes.get(row.kind ?? '')?.label]
        .filter((part) => typeof part === 'string')
        .join(' · ') || null,
    changes: before && after ? changesIn(row, before, after, asText) : [],
  };
}
