import { Checkbox, Group, Radio, SimpleGrid, Text } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import type { ReactElement } from 'react';
import { useServerAction, useServerQuery } from '../../device/hooks/use-server';
import { createAccount, listRoles, updateAccount, type AccountRow } from '../../domain/accounts/account-calls';
import { passwordRules, withPrefix } from '../../domain/accounts/credentials';
import { presets } from '../../domain/accounts/presets';
import { presetLabels, presetOf, worksEverywhere, type Preset } from '../../domain/accounts/roles';
import { inputErrors } from '../../domain/core/parse-input';
import { check } from '../../domain/core/problem';
import { ROLES, type Role } from '../../domain/core/user';
import { ChoiceButtons, ChoiceField } from '../../ui/fields/choice-buttons';
import { entryOptions, labelOptions, toggled } from '../../ui/fields/options';
import { FieldGrid, TextField } from '../../ui/fields/text-fields';
import { FormDialog } from '../../ui/forms/form-dialog';
import { Hint } from '../../ui/layout/page';
import { Loaded } from '../../ui/layout/query-states';
import { useWorkplace } from '../../ui/workplace';
import { NewPasswordFields } from './new-password-fields';

type Values = Record<'username' | 'firstName' | 'lastName' | 'email' | 'password' | 'confirmPassword', string> & {
  status: boolean;
  facilityIds: number[];
  roles: Role[];
};

function RoleFields({ form }: { form: UseFormReturnType<Values> }): ReactElement {
  const grantable = useServerQuery(listRoles, {});
  const { roles } = form.values;
  const preset = presetOf(roles);
  function setRoles(chosen: Role[]): void {
    form.setFieldValue('roles', chosen);
    // Other roles can be the way out of a refusal of the facilities.
    form.clearFieldError('facilityIds');
  }
  return (
    <Loaded query={grantable} what="roles">
      {(offered) => (
        <>
          <ChoiceButtons<Preset>
            label="Job"
            required
            error={form.errors.roles}
            options={labelOptions(presetLabels).filter(({ value }) =>
              presets[value].every((role) => offered.some((each) => each.role === role)),
            )}
            chosen={[preset ?? null]}
            onTap={(picked) => setRoles([...presets[picked]])}
          />
          {offered.length < ROLES.length && <Hint>You can give only the roles that you have yourself.</Hint>}
          <details open={(roles.length > 0 && !preset) || undefined}>
            <Text component="summary" py={10} size="sm" style={{ cursor: 'pointer' }}>
              Roles ({roles.length})
            </Text>
            <SimpleGrid cols={{ base: 1, sm: 2 }} verticalSpacing={0}>
              {offered.map(({ role, displayText, description }) => (
                <Checkbox
                  key={role}
                  size="sm"
                  label={displayText}
                  description={description}
                  checked={roles.includes(role)}
                  onChange={() => setRoles(toggled(roles, role))}
                  styles={{ label: { paddingBlock: '6px 0' }, description: { marginTop: 0 } }}
                />
              ))}
            </SimpleGrid>
          </details>
        </>
      )}
    </Loaded>
  );
}

export function AccountDialog({ account, onClose }: { account?: AccountRow; onClose: () => void }): ReactElement {
  const { facilities, settings } = useWorkplace();
  const [create, update] = [useServerAction(createAccount), useServerAction(updateAccount)];
  const blank = {
    username: '',
    firstName: '',
    lastName: '',
    status: true,
    roles: [],
    facilityIds: facilities.length === 1 ? facilities.map(({ id }) => id) : [],
  };
  const initialValues: Values = {
    ...blank,
    ...account,
    email: account?.email ?? '',
    password: '',
    confirmPassword: '',
  };

  async function save(values: Values): Promise<string> {
    const { firstName, lastName, email, facilityIds, roles } = values;
    if (account) {
      // Only what was changed here, so that a colleague's change to another field stands.
      const isChanged = (field: keyof Values): boolean =>
        JSON.stringify(values[field]) !== JSON.stringify(initialValues[field]);
      const changes = Object.entries({ firstName, lastName, email, facilityIds, roles }).filter(
        // A system administrator is shown in every facility, whichever are stored.
        ([field]) =>
          isChanged(field as keyof Values) ||
          (field === 'facilityIds' && worksEverywhere(account.roles) && isChanged('roles')),
      );
      return `${(await update({ ...Object.fromEntries(changes), id: account.id })).username} updated`;
    }
    check({ ...inputErrors(createAccount.input, values), ...passwordRules(values, settings) });
    return `${(await create(values)).username} added`;
  }

  return (
    // No draft: a password is never stored.
    <FormDialog
      title={account ? 'Update User' : 'Add User'}
      dialog={{ close: onClose }}
      initialValues={initialValues}
      onSave={save}
    >
      {(form) => (
        <>
          <FieldGrid>
            <TextField
              label="Username"
              withAsterisk
              data-autofocus
              disabled={Boolean(account)}
              autoCapitalize="none"
              description={
                !account &&
                settings.usernamePrefix &&
                form.values.username &&
                `Signs in as ${withPrefix(form.values.username.trim().toLowerCase(), settings)}`
              }
              inputWrapperOrder={['label', 'input', 'description', 'error']}
              {...form.getInputProps('username')}
            />
            <TextField label="Email" type="email" {...form.getInputProps('email')} />
            <TextField label="First Name" {...form.getInputProps('firstName')} />
            <TextField label="Last Name" {...form.getInputProps('lastName')} />
            {!account && <NewPasswordFields inputProps={form.getInputProps} />}
          </FieldGrid>
          <ChoiceField
            label="Facilities"
            required
            options={entryOptions(facilities)}
            {...form.getInputProps('facilityIds')}
          />
          {facilities.length > 1 && worksEverywhere(form.values.roles) && !form.errors.facilityIds && (
            <Hint>A system administrator works in every facility, and in any that are added later.</Hint>
          )}
          <RoleFields form={form} />
          {!account && (
            <Radio.Group
              label="Status"
              value={String(form.values.status)}
              onChange={(picked) => form.setFieldValue('status', picked === 'true')}
            >
              <Group>
                <Radio size="md" py={10} value="true" label="Active" />
                <Radio size="md" py={10} value="false" label="Inactive" />
              </Group>
            </Radio.Group>
          )}
        </>
      )}
    </FormDialog>
  );
}
