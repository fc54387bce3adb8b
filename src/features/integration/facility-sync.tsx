import { Button, Modal, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useEffect, useState, type ReactElement } from 'react';
import { useJob } from '../../device/hooks/use-job';
import { useServerAction, useServerQuery } from '../../device/hooks/use-server';
import { check } from '../../domain/core/problem';
import { can } from '../../domain/core/rights';
import { facilitySyncStatus, getSyncJob, syncFacility } from '../../domain/integration/records-system';
import { offered } from '../../domain/lists/pick-lists';
import { DateField } from '../../ui/fields/date-field';
import { EntrySelect } from '../../ui/fields/entry-select';
import { FormDialog } from '../../ui/forms/form-dialog';
import { todayAt, useWorkplace } from '../../ui/workplace';
import { RecordsToCheck } from './records-to-check';
import { lastSyncOf, shortfallOf, SyncLine } from './sync-line';

const POLL_MS = 5000;
const LIMIT = 'Once per day per facility';
const entities = {
  facilityImmunizations: { label: 'Sync Immunizations', what: 'immunizations' },
  facilityMedications: { label: 'Sync Treatments', what: 'medications' },
  facilityResidents: { label: 'Sync Residents', what: 'residents' },
} as const;

function LastSync({ facilityId, onKnown }: { facilityId: number; onKnown: (enabled: boolean) => void }): ReactElement {
  const [workplace, status] = [useWorkplace(), useServerQuery(facilitySyncStatus, { facilityId })];
  const enabled = !status.loading && Boolean(status.data?.syncEnabled);
  useEffect(() => {
    onKnown(enabled);
    return () => onKnown(true);
  }, [enabled, onKnown]);
  return (
    <Text c="dimmed">
      Last sync: {lastSyncOf(status, workplace)}. {LIMIT}
      {status.data?.syncEnabled === false && ', and only while a records system is connected under Setup'}.
    </Text>
  );
}

export function FacilitySyncButton({
  entity = 'facilityImmunizations',
  onEnd,
}: {
  entity?: keyof typeof entities;
  /** For a page that lists what there is to check itself. */
  onEnd?: () => void;
}): ReactElement | false {
  const [workplace, start, [asking, dialog]] = [useWorkplace(), useServerAction(syncFacility), useDisclosure()];
  const [jobId, setJobId] = useState<string>();
  const [enabled, setEnabled] = useState(true);
  const { job, error } = useJob(getSyncJob, jobId, { everyMs: POLL_MS, onEnd });
  const [checking, checks] = useDisclosure();
  const facilities = offered(workplace.facilities);
  const status = error ? 'FAILED' : (job?.status ?? 'IN_PROGRESS');
  const last = jobId && { IN_PROGRESS: 'Syncing...', COMPLETED: 'Now', FAILED: 'Error' }[status];
  const tally =
    job?.result &&
    [`${job.result.created} new, ${job.result.updated} changed`, shortfallOf(job.result)].filter(Boolean).join('. ');
  return (
    workplace.settings.recordsIntegrationEnabled && (
      <>
        <SyncLine
          label={entities[entity].label}
          title={entity === 'facilityResidents' ? undefined : LIMIT}
          last={last}
          detail={last === 'Error' ? (error ?? job?.error ?? 'Unknown') : (tally ?? undefined)}
          disabled={last === 'Syncing...' || !can(workplace.user, syncFacility.right)}
          onClick={dialog.open}
        >
          {!onEnd && Boolean(job?.result?.toCheck) && (
            <Button variant="light" onClick={checks.open}>
              Check them
            </Button>
          )}
        </SyncLine>
        <Modal opened={checking} onClose={checks.close} title="Records to check" size="lg">
          <RecordsToCheck what={entities[entity].what} />
        </Modal>
        {asking && (
          <FormDialog
            title={entities[entity].label}
            saveLabel="Sync"
            saveDisabled={!enabled}
            failureTitle="Error"
            initialValues={{
              facilityId: (facilities.length === 1 && facilities[0]?.id) || null,
              createdDateTime: null,
            }}
            dialog={dialog}
            onSave={async (values) => {
              check({ facilityId: !values.facilityId && 'Please select a facility' });
              setJobId((await start({ ...values, entity })).jobId);
              return 'The sync has started';
            }}
          >
            {(form) => (
              <>
                <EntrySelect label="Facility" withAsterisk entries={facilities} {...form.getInputProps('facilityId')} />
                {entity !== 'facilityResidents' && (
                  <DateField
                    label="Created date, from"
                    max={todayAt(workplace)}
                    {...form.getInputProps('createdDateTime')}
                  />
                )}
                {entity === 'facilityImmunizations' && form.values.facilityId && (
                  <LastSync facilityId={form.values.facilityId} onKnown={setEnabled} />
                )}
              </>
            )}
          </FormDialog>
        )}
      </>
    )
  );
}
