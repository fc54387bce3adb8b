import { notifications } from '@mantine/notifications';
import { Problem } from '../domain/core/problem';

export function notifySaved(message: string): void {
  notifications.show({
    message,
    autoClose: 3000,
    withCloseButton: false,
    // At the top it would cover the page's title.
    position: 'bottom-center',
    className: 'passing-notice',
  });
}

/** Why a save failed, for someone who needs to know above all that it did. */
export function whyNotSaved(error: unknown): string {
  if (error instanceof Problem)
    return error.details.detail ?? Object.values(error.details.errors ?? {})[0] ?? error.message;
  const full = error instanceof Error && /quota/i.test(`${error.name} ${error.message}`);
  return full
    ? 'This device is out of storage. Free some space, then try again.'
    : 'This device could not store it. Please try again.';
}

export function notifyNotSaved(error: unknown, title = 'Not saved'): void {
  notifications.show({ title, message: whyNotSaved(error), color: 'red', autoClose: false });
}

/** For a button that saves at once, with no form to show a refusal in. */
export function saveAndTell(saving: Promise<unknown>, saved: string, failureTitle?: string): void {
  saving.then(
    () => notifySaved(saved),
    (error: unknown) => notifyNotSaved(error, failureTitle),
  );
}
