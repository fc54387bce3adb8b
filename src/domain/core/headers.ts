/** Header names that tablet and server share. The service worker imports this file, so it imports nothing. */
export const HEADERS = {
  entryId: 'idempotency-key',
  attempt: 'x-attempt',
  enteredAt: 'x-entered-at',
  commandVersion: 'x-command-version',
  /** The device's clock as it sends, which shows whether `enteredAt` can be trusted. */
  sentAt: 'x-sent-at',
  /** The revisions that the entry's author changed, as `kind/id=revision` with commas between. */
  builtOn: 'x-built-on',
  /** How many other entries the device still has to send. */
  pending: 'x-pending',
  timeZone: 'x-time-zone',
} as const;
