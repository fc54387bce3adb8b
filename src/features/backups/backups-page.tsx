import { Button, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useState, type ReactElement } from 'react';
import { useServerAction, useServerQuery } from '../../device/hooks/use-server';
import { getBackups, keepRecoveryKey, proposeRecoveryKey, whyNotConfirmed } from '../../domain/backups/recovery-key';
import { check } from '../../domain/core/problem';
import { KeepRecoveryKey } from '../../ui/files/keep-recovery-key';
import { SavingForm } from '../../ui/forms/saving-form';
import { Facts } from '../../ui/layout/facts';
import { Page, Section } from '../../ui/layout/page';
import { Loaded } from '../../ui/layout/query-states';
import { notifyNotSaved } from '../../ui/notify';
import { showInstant, useWorkplace } from '../../ui/workplace';
import { NeedsServer } from '../notices';

/** It is no form that the tablet keeps: the key must not be stored here. */
function NewKey({ recoveryKey, onClose }: { recoveryKey: string; onClose: () => void }): ReactElement {
  const { settings } = useWorkplace();
  const keep = useServerAction(keepRecoveryKey);
  const form = useForm({ initialValues: { ending: '' } });

  async function save({ ending }: typeof form.values): Promise<string> {
    check({ ending: whyNotConfirmed(recoveryKey, ending) });
    await keep({ recoveryKey });
    return 'New backups open with this key';
  }

  return (
    <Section title="Your new key" note="Not in use yet">
      <SavingForm
        form={form}
        onSave={save}
        onSaved={onClose}
        saveLabel="Use this key"
        buttons={
          <Button variant="default" onClick={onClose}>
            Cancel
          </Button>
        }
      >
        <KeepRecoveryKey
          recoveryKey={recoveryKey}
          organization={settings.organizationName}
          ending={form.getInputProps('ending')}
        />
      </SavingForm>
    </Section>
  );
}

export function BackupsPage(): ReactElement {
  const workplace = useWorkplace();
  const query = useServerQuery(getBackups, {});
  const propose = useServerAction(proposeRecoveryKey);
  const [proposed, setProposed] = useState<string>();
  // The answer to a second tap must not replace the key that is being copied.
  const make = (): void =>
    void propose({}).then(({ recoveryKey }) => setProposed((shown) => shown ?? recoveryKey), notifyNotSaved);

  return (
    <Page title="Backups">
      <NeedsServer />
      <Loaded query={query} what="the recovery key">
        {({ recoveryKey: kept }) => (
          <Section
            title="Recovery key"
            note={kept ? 'Kept' : 'None kept'}
            actions={
              <Button variant={kept ? 'default' : 'filled'} disabled={Boolean(proposed)} onClick={make}>
                {kept ? 'Make a new key' : 'Make a key'}
              </Button>
            }
          >
            {kept && (
              <Facts
                facts={[
                  ['Ends in', kept.endsIn],
                  ['Kept by', kept.keptByName],
                  ['Since', showInstant(workplace, kept.keptAt)],
                ]}
              />
            )}
            <Text c="dimmed">
              {kept
                ? 'Make a new key if this one is lost, or someone who had it has left. Earlier backups still open with the old key, and on this server.'
                : "Backups are encrypted. Until a key is kept, an administrator's password opens them on another server, and a password can be guessed."}
            </Text>
          </Section>
        )}
      </Loaded>
      {proposed && <NewKey recoveryKey={proposed} onClose={() => setProposed(undefined)} />}
    </Page>
  );
}
