/** Header names that tablet and server share. The service worker imports this file, so it imports nothing. */
export const HEADERS = {
  entryId: 'idempotency-key',
  attempt: 'x-attempt',
  enteredAt: 'x-entered-at',
  commandVersion: 'x-command-version',
  /** How many other entries the device still has to send. */
  pending: 'x-pending',
  timeZone: 'x-time-zone',
} as const;
