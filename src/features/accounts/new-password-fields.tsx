import { PasswordInput, type PasswordInputProps } from '@mantine/core';
import type { ReactElement } from 'react';
import { useWorkplace } from '../../ui/workplace';

export function NewPasswordFields({
  inputProps,
}: {
  inputProps: (field: 'password' | 'confirmPassword') => PasswordInputProps;
}): ReactElement {
  const { shortestPassword, longestPassword } = useWorkplace().settings;
  return (
    <>
      <PasswordInput
        label="Password"
        placeholder={`${shortestPassword} to ${longestPassword} characters`}
        withAsterisk
        autoComplete="new-password"
        {...inputProps('password')}
      />
      <PasswordInput
        label="Confirm Password"
        withAsterisk
        autoComplete="new-password"
        {...inputProps('confirmPassword')}
      />
    </>
  );
}
