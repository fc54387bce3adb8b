import { PasswordInput, type PasswordInputProps } from '@mantine/core';
import type { ReactElement } from 'react';

export function NewPasswordFields({
  inputProps,
}: {
  inputProps: (field: 'password' | 'confirmPassword') => PasswordInputProps;
}): ReactElement {
  return (
    <>
      <PasswordInput label="Password" withAsterisk autoComplete="new-password" {...inputProps('password')} />
      <PasswordInput
        label="Confirm Password"
        withAsterisk
        autoComplete="new-password"
        {...inputProps('confirmPassword')}
      />
    </>
  );
}
