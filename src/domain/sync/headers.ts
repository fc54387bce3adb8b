/** Header names that tablet and server share. The service worker imports this file, so it imports nothing. */
export const HEADERS = {
  entryId: 'idempotency-key',
  attempt: 'x-attempt',
  enteredAt: 'x-entered-at',
  commandVersion: 'x-command-version',
  /** The device's clock as it sends, which shows whether `enteredAt` can be trusted. */
  sentAt: 'x-sent-at',
  /** The server's revisions that the entry's author changed, as `kind/id=revision` with commas between. */
  builtOn: 'x-built-on',
  /** With `seenRevision`: the `lineage` of the revision that the entry's author saw. */
  seenLineage: 'x-seen-lineage',
  /** The latest rename of a list entry that the device knew of, which says what the entry's labels mean. */
  namesAsOf: 'x-names-as-of',
  /** With a sealed entry: shows that whoever had the account's key made it, for this method and path. */
  seal: 'x-seal',
  /** How many other entries the device still has to send. */
  pending: 'x-pending',
  /** On each of the app's own files, to tell them from a Wi-Fi portal's page. */
  appFile: 'x-wardlight-file',
  /** Asks for a reply, and the fields in a problem, under plain names in place of the API's spellings. */
  plainNames: 'x-plain-names',
  timeZone: 'x-time-zone',
} as const;
