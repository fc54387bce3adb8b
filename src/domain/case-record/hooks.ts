import type { CommandContext } from '../core/command';
import { Hook, type Collector } from '../core/hook';
import type { CommandStore } from '../core/staged-store';
import { found, type Reader } from '../core/store';
import type { Reference } from '../reference/reference';
import type { CaseFields } from './case';

export const caseEvidence = new Hook<(id: string, context: CommandContext, changedLabId?: string) => Promise<void>>();

/** Every command that can change a case's criteria from outside it ends with this. */
export function evidenceChanged(id: string, context: CommandContext, changedLabId?: string): Promise<void> {
  return context.store.catalogue.tell(caseEvidence, id, context, changedLabId);
}

/** A case's onset, status or outcome has changed, or it has been deleted. */
export const caseChanged = new Hook<(infection: CaseFields, store: CommandStore) => Promise<void>>();

/** What cases need to know of the outbreaks that they are in. */
export interface CaseLinks {
  /** The ids of each case's outbreaks. */
  ofCases(store: Reader, caseIds: readonly string[]): Promise<(caseId: string) => string[]>;
  casesIn(store: Reader, outbreakId: string): Promise<string[]>;
  named(
    store: Reader,
    outbreakIds: readonly string[],
    reference: Reference,
  ): Promise<{ name: string; facilityId: number }[]>;
  link(outbreakId: string, infection: CaseFields, context: CommandContext): Promise<void>;
}

export const caseLinks = new Hook<CaseLinks>();

export const outbreakLinks = (catalogue: Collector): CaseLinks => found(catalogue.addedTo(caseLinks)[0]);
