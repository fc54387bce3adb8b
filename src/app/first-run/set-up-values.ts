import type { z } from 'zod';
import { whyNotConfirmed } from '../../domain/backups/recovery-key';
import { parseInput } from '../../domain/core/parse-input';
import { check, invalid, Problem } from '../../domain/core/problem';
import { readRooms } from '../../domain/places/read-rooms';
import { firstRunAnswers } from '../../domain/set-up/first-run';
import { ownTimeZone } from '../../domain/time/wall-time';

const DRAFT = 'wardlight-set-up';

export const NO_UNIT = { displayText: '', rooms: '' };

const blank = {
  organizationName: '',
  region: 'Ontario',
  administrator: { name: '', username: '', password: '', confirmPassword: '' },
  facility: {
    displayText: '',
    type: 'LTC',
    timeZone: ownTimeZone(),
    units: [NO_UNIT],
  },
  keyEnding: '',
};

export type Values = typeof blank;

/** What was typed outlives a reload, and a new link from a restarted server. The password is never stored, and the key is new each time. */
export function keepDraft(values: Values): void {
  const administrator = { ...values.administrator, password: '', confirmPassword: '' };
  sessionStorage.setItem(DRAFT, JSON.stringify({ ...values, administrator, keyEnding: '' }));
}

export function dropDraft(): void {
  sessionStorage.removeItem(DRAFT);
}

export function startingValues(): Values {
  return { ...blank, ...(JSON.parse(sessionStorage.getItem(DRAFT) ?? '{}') as Partial<Values>) };
}

/** The request, or a `Problem` that marks every wrong field at once. */
export function answersIn(values: Values, secret: string, recoveryKey: string): z.output<typeof firstRunAnswers> {
  const units = values.facility.units.map(({ displayText, rooms }) => ({ displayText, ...readRooms(rooms) }));
  const roomErrors = Object.fromEntries(
    units.flatMap(({ error }, row) => (error ? [[`facility.units.${row}.rooms`, error] as const] : [])),
  );
  const wrongEnding = whyNotConfirmed(recoveryKey, values.keyEnding);
  const ownErrors = { ...roomErrors, ...(wrongEnding && { keyEnding: wrongEnding }) };
  try {
    const answers = parseInput(firstRunAnswers, {
      ...values,
      secret,
      recoveryKey,
      facility: { ...values.facility, units },
    });
    check(ownErrors);
    return answers;
  } catch (error) {
    throw error instanceof Problem ? invalid({ ...error.details.errors, ...ownErrors }) : error;
  }
}
