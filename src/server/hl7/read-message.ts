import { matchFacility } from '../../domain/imports/match-facility';
import { readReference } from '../../domain/reference/reference';
import { SqlStore } from '../database/sql-store';
import { RESULT_MESSAGES } from '../database/feed-messages';
import type { Sql } from '../database/tables';
import { readAdmissions } from './admissions/read-admissions';
import type { Part } from './message/feed-context';
import type { Message } from './message/message';
import { readResults } from './results/read-results';
import { readVaccinations, VACCINATION_MESSAGE } from './vaccinations/read-vaccinations';

export const isAdmissions = (type: string): boolean => /^ADT\^\w{3}$/.test(type);

export const isTaken = (type: string): boolean =>
  isAdmissions(type) || type === VACCINATION_MESSAGE || RESULT_MESSAGES.includes(type);

/** Reads a message of a kind that is taken. It writes nothing, so it needs no lock. */
export async function readParts(
  sql: Sql,
  message: Message,
  otherwise: number | undefined,
): Promise<{ parts: Part[]; facilityId: number | undefined }> {
  const store = new SqlStore(sql);
  const reference = await readReference(store);
  const { facilities } = reference;
  const [header, { type }] = [message.first('MSH'), message];
  // A number there is the sender's own code, and no id of ours.
  const names = [message.first('PV1').at(3, 4), header.at(6), header.at(4)].filter((name) => /\D/.test(name ?? ''));
  const [named] = names.flatMap((name) => matchFacility(facilities, name ?? '') ?? []);
  const facility = named ?? facilities.find(({ id }) => id === otherwise || facilities.length === 1);
  const context = { reference, facilityId: facility?.id, zone: (facility ?? facilities[0])?.timeZone ?? 'UTC' };
  const read = isAdmissions(type) ? readAdmissions : type === VACCINATION_MESSAGE ? readVaccinations : readResults;
  return { parts: await read(message, context, store), facilityId: facility?.id };
}
