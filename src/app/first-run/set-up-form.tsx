import { Alert, Button, Divider, Group, PasswordInput, Radio, SimpleGrid, Stack, TextInput } from '@mantine/core';
import { useForm, type UseFormReturnType } from '@mantine/form';
import { IconPlus, IconTrash } from '@tabler/icons-react';
import { useEffect, useState, type ReactElement } from 'react';
import { Problem } from '../../domain/core/problem';
import { defaultMoments } from '../../domain/hand-hygiene/lists';
import { regionalSettings, regionLabels, REGIONS } from '../../domain/settings/regions';
import { defaultSettings } from '../../domain/settings/settings';
import { FacilityFields } from '../../ui/fields/facility-fields';
import { RoomsField } from '../../ui/fields/rooms-field';
import { KeepRecoveryKey } from '../../ui/files/keep-recovery-key';
import { IconButton } from '../../ui/layout/icon-button';
import { Section } from '../../ui/layout/page';
import { UsernameField } from '../lock/username-field';
import { askServer } from './ask-server';
import { answersIn, dropDraft, keepDraft, NO_UNIT, startingValues, type Values } from './set-up-values';

type Fields = { form: UseFormReturnType<Values> };

function OrganizationSection({ form }: Fields): ReactElement {
  return (
    <Section title="1. Your organisation">
      <TextInput
        label="Organisation name"
        withAsterisk
        autoComplete="organization"
        {...form.getInputProps('organizationName')}
      />
      <Radio.Group
        label="Region"
        description="It sets whose rules apply, and your first hand hygiene moments, dates and pick lists. You can change them all later."
        {...form.getInputProps('region')}
      >
        <SimpleGrid cols={{ base: 1, xs: 2 }} mt="sm">
          {REGIONS.map((region) => (
            <Radio
              key={region}
              size="md"
              value={region}
              label={regionLabels[region]}
              description={`${defaultMoments[region].length} moments, ${regionalSettings[region].dateFormat}`}
            />
          ))}
        </SimpleGrid>
      </Radio.Group>
    </Section>
  );
}

function AdministratorSection({ form }: Fields): ReactElement {
  const secret = { withAsterisk: true, autoComplete: 'new-password' };
  return (
    <Section title="2. You, the first administrator">
      <SimpleGrid cols={{ base: 1, xs: 2 }} verticalSpacing="sm">
        <TextInput label="Your name" withAsterisk autoComplete="name" {...form.getInputProps('administrator.name')} />
        <UsernameField withAsterisk {...form.getInputProps('administrator.username')} />
        <PasswordInput
          label="Password"
          placeholder={`At least ${defaultSettings.shortestPassword} characters`}
          {...secret}
          {...form.getInputProps('administrator.password')}
        />
        <PasswordInput label="Confirm password" {...secret} {...form.getInputProps('administrator.confirmPassword')} />
      </SimpleGrid>
    </Section>
  );
}

function UnitsSection({ form }: Fields): ReactElement {
  const { units } = form.values.facility;
  return (
    <Section title="4. Its units, rooms and beds" note="Rooms can wait until later">
      {units.map((_, row) => (
        <Stack key={row} component="fieldset" className="bare" aria-label={`Unit ${row + 1}`} gap="sm">
          {row > 0 && <Divider />}
          <Group align="flex-start" wrap="nowrap" gap="xs">
            <TextInput
              label="Unit name"
              placeholder="Such as First Floor"
              withAsterisk
              flex={1}
              autoComplete="off"
              {...form.getInputProps(`facility.units.${row}.displayText`)}
            />
            {units.length > 1 && (
              <Group mt={25}>
                <IconButton
                  icon={IconTrash}
                  label={`Remove unit ${row + 1}`}
                  onClick={() => form.removeListItem('facility.units', row)}
                />
              </Group>
            )}
          </Group>
          <RoomsField {...form.getInputProps(`facility.units.${row}.rooms`)} />
        </Stack>
      ))}
      <Button
        variant="default"
        leftSection={<IconPlus size={18} />}
        onClick={() => form.insertListItem('facility.units', NO_UNIT)}
      >
        Add another unit
      </Button>
    </Section>
  );
}

interface Props {
  secret: string | undefined;
  recoveryKey: string;
  onDone: (username: string, password: string) => Promise<void>;
}

export function SetUpForm({ secret = '', recoveryKey, onDone }: Props): ReactElement {
  const [initialValues] = useState(startingValues);
  const form = useForm<Values>({ initialValues, onValuesChange: keepDraft });
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<{ message: string }>();
  useEffect(() => {
    if (failure) document.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  }, [failure]);

  async function finish(): Promise<void> {
    setBusy(true);
    setFailure(undefined);
    try {
      const answers = answersIn(form.getValues(), secret, recoveryKey);
      await askServer('organization', answers);
      dropDraft();
      await onDone(answers.administrator.username, answers.administrator.password);
    } catch (error) {
      const errors = error instanceof Problem ? error.details.errors : undefined;
      form.setErrors(errors ?? {});
      setFailure({ message: errors ? 'Correct what is marked in red above.' : (error as Error).message });
      setBusy(false);
    }
  }

  return (
    <form
      aria-label="Set up your organisation"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) void finish();
      }}
    >
      <Stack>
        <OrganizationSection form={form} />
        <AdministratorSection form={form} />
        <Section title="3. Your first facility" note="You can add others later">
          <FacilityFields inputProps={(field) => form.getInputProps(`facility.${field}`)} />
        </Section>
        <UnitsSection form={form} />
        <Section title="5. Your recovery key">
          <KeepRecoveryKey
            recoveryKey={recoveryKey}
            organization={form.values.organizationName}
            ending={form.getInputProps('keyEnding')}
          />
        </Section>
        {failure && (
          <Alert color="red" title="Not set up yet">
            {failure.message}
          </Alert>
        )}
        <Button type="submit" h={56} loading={busy}>
          Finish and sign in
        </Button>
      </Stack>
    </form>
  );
}
