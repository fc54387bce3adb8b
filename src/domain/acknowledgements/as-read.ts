import type { z } from 'zod';
import type { acknowledgeResult } from './acknowledge';
import type { ResultItem } from './new-results';

type Read = Pick<z.input<typeof acknowledgeResult.input>, 'resultId' | 'version' | 'finding' | 'carrier'>;

/**
 * What a card showed, so that a correction which the answer crosses is neither hidden nor acted on. Whatever is done
 * about an organism that people carry flags its carrier too, or they would leave the inbox for no list at all.
 */
export function asRead({ lab, version, title, screen, carrier }: ResultItem, hasCase: boolean): Read {
  const carriage = (screen && 'colonised') || (hasCase && 'infected') || null;
  const carried = { organism: lab.organism, resistance: lab.resistance, carriage } as const;
  return { resultId: lab.id, version, finding: title, ...(carrier && { carrier: carried }) };
}
