import { z } from 'zod';
import { REQUIRED } from '../core/problem';
import type { Settings } from '../settings/settings';

export const newUsername = z
  .string()
  .trim()
  .toLowerCase()
  .min(1, 'This field is required.')
  .min(4, 'Username must be at least 4 characters.')
  .max(100)
  .regex(/^[\p{L}\p{N}._@-]+$/u, 'Use letters, digits and . _ - @ only');

/** What is wrong with a new password, by field, for `check`. A confirmation is compared only when one is given. */
export function passwordRules(
  { password, confirmPassword }: { password: string; confirmPassword?: string },
  { shortestPassword, longestPassword }: Pick<Settings, 'shortestPassword' | 'longestPassword'>,
): Record<'password' | 'confirmPassword', string | false> {
  return {
    password:
      (password === '' && REQUIRED) ||
      (password.length < shortestPassword && `Password must contain at least ${shortestPassword} characters.`) ||
      (password.length > longestPassword && `Password must contain at most ${longestPassword} characters.`),
    confirmPassword: confirmPassword !== undefined && confirmPassword !== password && 'Passwords must match.',
  };
}

export function withPrefix(username: string, { usernamePrefix }: { usernamePrefix: string }): string {
  const prefix = usernamePrefix && `${usernamePrefix}.`;
  return username.startsWith(prefix) ? username : prefix + username;
}
