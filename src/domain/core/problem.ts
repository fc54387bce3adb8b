import { z } from 'zod';

/** Every way Wardlight says no. Codes are part of the API and never change meaning. */
const catalogue = {
  'bad-request': [400, 'The request could not be read.'],
  'sign-in-failed': [401, 'The username or password is not correct.'],
  'code-required': [401, 'Enter the code from your authenticator app.'],
  'wrong-code': [401, 'That code is not correct, or has been used. Try the next one.'],
  'sign-in-required': [401, 'Please sign in again.'],
  'single-sign-on-failed': [401, 'Single sign-on could not be completed. Please try again.'],
  'not-registered': [403, 'User not registered. Please contact your administrator.'],
  forbidden: [403, 'Your account does not have the required permissions to perform this action.'],
  'seal-broken': [403, "This entry is not sealed with its author's key. It goes when they next unlock the device."],
  'device-revoked': [403, 'This device has been revoked. Ask your administrator to allow it again.'],
  'facility-forbidden': [403, 'Your account does not have access to this facility.'],
  'not-found': [404, 'This record could not be found.'],
  'id-taken': [409, 'A record with this id already exists.'],
  'duplicate-person': [409, 'Someone with this ID already exists.'],
  'duplicate-account': [409, 'Username and Email must be unique.'],
  'last-administrator': [409, 'This is the last administrator. Make someone else an administrator first.'],
  'duplicate-case': [409, 'This person already has an open case for this infection site.'],
  'linked-to-outbreak': [409, 'Infection case is linked to an outbreak'],
  'bed-occupied': [409, 'This bed is occupied.'],
  'owned-elsewhere': [409, 'Another system owns this, so change it there.'],
  'not-connected': [409, 'No records system is connected, or its integration is off in Settings.'],
  conflict: [409, 'Someone else changed this record first.'],
  'server-behind': [409, 'The server has an older copy of this record than the one that was changed.'],
  'too-large': [413, 'The request is too large.'],
  'unsupported-media-type': [415, 'Send the request as application/json.'],
  invalid: [422, 'Some fields need correcting.'],
  'key-reused': [422, 'This Idempotency-Key was already used for a different request.'],
  'too-many-requests': [429, 'Too many attempts. Please wait and try again.'],
  internal: [500, 'An error has occurred. Please try again later.'],
  'reason-unreadable': [500, 'The server did not accept this, and its reason could not be read.'],
  'provider-unreachable': [502, 'The single sign-on provider cannot be reached. Use a password, or try again later.'],
  'model-failed': [502, 'The language model gave no answer that could be used.'],
  'records-system-failed': [502, 'The records system gave no answer that could be used.'],
  'alert-failed': [502, 'The alert could not be sent.'],
  offline: [503, 'This needs the server, which cannot be reached. Connect to the network and try again.'],
  'not-ready': [503, 'The server cannot use its database.'],
  'disk-full': [507, "The server's disk is full, so nothing was saved. Tell your administrator."],
  'newer-command': [503, 'This entry comes from a newer version of Wardlight. The server needs updating.'],
} as const satisfies Record<string, readonly [status: number, title: string]>;

export type ProblemCode = keyof typeof catalogue;

/** Messages by field path, such as `precautions.0.endDate`. */
export type FieldErrors = Record<string, string>;

const conflictSchema = z.object({ field: z.string(), mine: z.unknown(), theirs: z.unknown() });
export type Conflict = z.infer<typeof conflictSchema>;

/** RFC 9457 problem details. */
export const problemSchema = z.object({
  type: z.string(),
  status: z.int(),
  code: z.string(),
  title: z.string(),
  detail: z.string().optional(),
  errors: z.record(z.string(), z.string()).optional(),
  existingId: z.string().optional(),
  conflicts: z.array(conflictSchema).optional(),
  changedBy: z.string().optional().describe('The name of whoever got to the record first'),
  changedAt: z.string().optional(),
  retryAfterSeconds: z.int().optional(),
  /** Single sign-on can go on with this ticket, once Wardlight has what it `needs`. */
  signOn: z
    .object({ ticket: z.string(), name: z.string(), needs: z.enum(['account', 'password', 'code']).optional() })
    .optional(),
});

export type ProblemJson = z.infer<typeof problemSchema>;
export type ProblemDetails = Omit<ProblemJson, 'type' | 'status' | 'code' | 'title'>;

export class Problem extends Error {
  constructor(
    readonly code: ProblemCode,
    readonly details: ProblemDetails = {},
  ) {
    super(details.detail ?? catalogue[code][1]);
    this.name = 'Problem';
  }

  toJSON(): ProblemJson {
    const [status, title] = catalogue[this.code];
    return { type: `urn:wardlight:problem:${this.code}`, status, code: this.code, title, ...this.details };
  }
}

/** Release 0.1.0 left out a value that was blank. */
const valueOrNone = z.unknown().default(null);
const sentProblem = problemSchema.extend({
  conflicts: z.array(conflictSchema.extend({ mine: valueOrNone, theirs: valueOrNone })).optional(),
});

/** A refusal whose reason cannot be read is still a refusal, and its entry must come to someone's attention. */
export function readProblem(sent: unknown): ProblemJson {
  return sentProblem.safeParse(sent).data ?? new Problem('reason-unreadable').toJSON();
}

/** For someone who has lost a right or a facility since: its details may be of a record that they may no longer see. */
export function withoutDetails({ type, status, code, title, errors, detail, conflicts }: ProblemJson): ProblemJson {
  const withheld = 'Your access has changed since this was refused. Retry it, to see where it stands now.';
  return { type, status, code, title, errors, ...((detail ?? conflicts) && { detail: withheld }) };
}

export const REQUIRED = 'This field is required';
export const EMPTY = 'This field cannot be empty';

export function invalid(errors: FieldErrors): Problem {
  return new Problem('invalid', { errors });
}

/** Refuses with every rule that is broken, so that a form can mark them all at once. */
export function check(rules: Record<string, string | false | null | undefined>): void {
  const broken = Object.entries(rules).filter((rule): rule is [string, string] => Boolean(rule[1]));
  if (broken.length > 0) throw invalid(Object.fromEntries(broken));
}

/** For a `catch`, where a form names its fields otherwise than its command does. */
export function renameErrors(rename: (path: string) => string): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof Problem) || !error.details.errors) throw error;
    throw invalid(
      Object.fromEntries(Object.entries(error.details.errors).map(([path, message]) => [rename(path), message])),
    );
  };
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
