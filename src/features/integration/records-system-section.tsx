import { Group, PasswordInput, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactElement } from 'react';
import { useServerAction, useServerQuery } from '../../device/hooks/use-server';
import {
  getConnection,
  removeConnection,
  saveConnection,
  signInLabels,
  type ConnectionFields,
} from '../../domain/integration/records-system';
import { LabelSelect } from '../../ui/fields/entry-select';
import { FieldGrid, TextField } from '../../ui/fields/text-fields';
import { FormDialog } from '../../ui/forms/form-dialog';
import { Offer } from '../../ui/layout/offer';
import { Loaded } from '../../ui/layout/query-states';
import { ServiceSection } from '../../ui/layout/service-section';
import { saveAndTell } from '../../ui/notify';
import { useWorkplace } from '../../ui/workplace';
import { FacilitySyncButton } from './facility-sync';
import { PublicKeys } from './public-keys';

function ConnectionDialog({
  connection,
  onClose,
}: {
  connection: ConnectionFields | null;
  onClose: () => void;
}): ReactElement {
  const [{ facilities }, save] = [useWorkplace(), useServerAction(saveConnection, 150_000)];
  const blank: ConnectionFields = {
    address: '',
    signIn: 'client',
    tokenAddress: null,
    applicationId: null,
    scope: null,
    organizations: {},
  };
  return (
    <FormDialog
      title="Records system"
      saveLabel="Test and save"
      initialValues={{ ...blank, ...connection, secret: '' }}
      dialog={{ close: onClose }}
      onSave={(values) => save(values).then(() => 'The records system answered, and is saved')}
    >
      {(form) => (
        <>
          <TextField label="FHIR R4 address" withAsterisk {...form.getInputProps('address')} />
          <LabelSelect label="Sign-in" labels={signInLabels} {...form.getInputProps('signIn')} />
          {form.values.signIn === 'key' && <PublicKeys />}
          {(form.values.signIn === 'client' || form.values.signIn === 'key') && (
            <>
              <TextField
                label="Token address"
                description="Blank asks the records system for it"
                {...form.getInputProps('tokenAddress')}
              />
              <FieldGrid>
                <TextField label="Client ID" withAsterisk {...form.getInputProps('applicationId')} />
                <TextField
                  label="Scope"
                  placeholder={form.values.signIn === 'key' ? 'Blank asks for what a pull reads' : 'system/*.read'}
                  {...form.getInputProps('scope')}
                />
              </FieldGrid>
            </>
          )}
          {(form.values.signIn === 'client' || form.values.signIn === 'bearer') && (
            <PasswordInput
              label={form.values.signIn === 'client' ? 'Client secret' : 'Token'}
              autoComplete="new-password"
              description={connection && 'Blank keeps that of the same addresses'}
              {...form.getInputProps('secret')}
            />
          )}
          <FieldGrid>
            {facilities.map(({ id, displayText }) => (
              <TextField
                key={id}
                label={`Organization id of ${displayText}`}
                {...form.getInputProps(`organizations.${id}`)}
              />
            ))}
          </FieldGrid>
        </>
      )}
    </FormDialog>
  );
}

export function RecordsSystemSection({ onPulled }: { onPulled: () => void }): ReactElement {
  const [query, remove] = [useServerQuery(getConnection, {}), useServerAction(removeConnection)];
  const [editing, dialog] = useDisclosure();
  const { recordsIntegrationEnabled } = useWorkplace().settings;
  return (
    <Loaded query={query} what="the records system">
      {({ connection }) => (
        <ServiceSection
          title="Records system"
          words={{ on: 'Connected', turnOff: 'Disconnect' }}
          facts={
            connection && [
              ['Address', connection.address],
              ['Sign-in', signInLabels[connection.signIn]],
            ]
          }
          onEdit={dialog.open}
          onTurnOff={() => saveAndTell(remove({}), 'Disconnected, and its secret and keys forgotten')}
        >
          {connection ? (
            <>
              {!recordsIntegrationEnabled && (
                <Offer>
                  To sync, turn on the records integration in Settings. Residents can then be changed only in that
                  system.
                </Offer>
              )}
              <Group gap="xs" align="flex-start">
                <FacilitySyncButton entity="facilityResidents" onEnd={onPulled} />
                <FacilitySyncButton onEnd={onPulled} />
                <FacilitySyncButton entity="facilityMedications" onEnd={onPulled} />
              </Group>
            </>
          ) : (
            <Text c="dimmed">
              Wardlight can pull residents, immunizations and antimicrobial orders from a system that speaks FHIR R4.
            </Text>
          )}
          {editing && <ConnectionDialog connection={connection} onClose={dialog.close} />}
        </ServiceSection>
      )}
    </Loaded>
  );
}
