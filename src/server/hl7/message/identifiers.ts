import type { Segment } from './segment';

export interface Identifier {
  id: string;
  /** From HL7's table 0203. */
  type: string;
  isCard: boolean;
}

/** Each costs a search while the write lock is held. */
const MOST_IDENTIFIERS = 20;
const RECORD_TYPES = ['', 'PT', 'PI', 'MR'];
/** Table 0203's public health plans, and the plans' own names, which senders put in the type or the authority. */
const CARD_TYPES = /^(JHN|HC|NH|MC|MA|MCD|HCN|PHN|OHIP|RAMQ|NAM|ULI|NHS)$/;
const CARD_AUTHORITIES = /^(OHIP|RAMQ|NHS|CAN(AB|BC|MB|NB|NF|NL|NS|NT|NU|ON|PE|QC|SK|YT))$/;
/** Other government numbers, and those of an account or a visit. */
const UNUSED_TYPES = /^(SS|SSN|SIN|DL|PPN|NI|NN[A-Z]{3}|PRC|TAX|TN|AN|VN)$/;

/** Those that can say who someone is, with the record number first. */
export function identifiersIn(segment: Segment, field: number): Identifier[] {
  return segment
    .repeats(field)
    .flatMap(([, id, , , issuer = '', written = '']) => {
      const [type, authority] = [written.toUpperCase(), issuer.toUpperCase()];
      if (!id || UNUSED_TYPES.test(type) || authority === 'USSSA') return [];
      return { id, type, isCard: type ? CARD_TYPES.test(type) : CARD_AUTHORITIES.test(authority) };
    })
    .toSorted((a, b) => RECORD_TYPES.indexOf(b.type) - RECORD_TYPES.indexOf(a.type))
    .slice(0, MOST_IDENTIFIERS);
}

/** The same however it is spaced. Ontario's version code is left off, because it changes with each renewal. */
export function cardNumber(text: string): string {
  return text
    .toUpperCase()
    .replace(/[\s.-]/g, '')
    .replace(/^(\d{10})[A-Z]{1,2}$/, '$1');
}

export function isWrittenAs({ id, isCard }: Identifier, kept: string | null): boolean {
  return kept !== null && (isCard ? cardNumber(kept) === cardNumber(id) : kept === id);
}
