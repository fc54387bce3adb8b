import { useState, type ReactElement } from 'react';
import { useServerAction, useServerQuery } from '../../device/hooks/use-server';
import { Problem } from '../../domain/core/problem';
import { can } from '../../domain/core/rights';
import { residentSyncs, type Synced } from '../../domain/integration/records-system';
import type { PersonFields } from '../../domain/people/person';
import { useWorkplace } from '../../ui/workplace';
import { ResidentRecordsToCheck } from './records-to-check';
import { lastSyncOf, shortfallOf, SyncLine } from './sync-line';

const PATIENCE_MS = 300_000;
const wording = {
  immunizations: { label: 'Sync Immunizations', limit: 'Once per day per resident' },
  medications: { label: 'Sync Treatments', limit: 'Twice per day per resident' },
};

function SyncButton({ what, id }: { what: Synced; id: string }): ReactElement {
  const [workplace, calls, { label, limit }] = [useWorkplace(), residentSyncs[what], wording[what]];
  const [status, sync] = [useServerQuery(calls.status, { id }), useServerAction(calls.sync, PATIENCE_MS)];
  const [state, setState] = useState<{ last?: string; detail?: string }>({});
  function start(): void {
    setState({ last: 'Syncing...' });
    sync({ id }).then(
      (tally) => setState({ last: 'Now', detail: shortfallOf(tally) }),
      (error: Error) =>
        setState(
          error instanceof Problem && error.code === 'not-found'
            ? { last: 'Patient not found' }
            : { last: 'Error', detail: error.message },
        ),
    );
  }
  return (
    <>
      <SyncLine
        label={label}
        title={limit}
        last={state.last ?? lastSyncOf(status, workplace)}
        detail={state.detail ?? (status.data?.lastSync && !status.data.syncEnabled ? limit : undefined)}
        disabled={!status.data?.syncEnabled || state.last === 'Syncing...' || !can(workplace.user, calls.sync.right)}
        onClick={start}
      />
      <ResidentRecordsToCheck key={state.last} what={what} personId={id} />
    </>
  );
}

export function ResidentSyncButton({
  what,
  person,
}: {
  what: Synced;
  person: Pick<PersonFields, 'id' | 'personType'>;
}): ReactElement | false {
  const { settings } = useWorkplace();
  return (
    settings.recordsIntegrationEnabled &&
    person.personType === 'Client' && <SyncButton key={person.id} what={what} id={person.id} />
  );
}
