import { holderOf } from '../core/labels';
import { fold } from '../text/matching';
import { codeInWords, codeOfEntry, codeWords } from './codes';
import type { Code, ListName, PickList } from './define-list';
import type { AnyEntry } from './entry';
import { withCodes } from './uncoded-entries';

/** An id, a label, or nothing. */
type Reference = number | string | null | undefined;

/** A pick list as rules read it. */
export class List<Name extends ListName> {
  readonly entries: readonly AnyEntry[];
  private readonly codes = new Map<Reference, Code<Name> | null>();
  private readonly bySite = new Map<number | null, List<Name>>();

  constructor(
    readonly declared: PickList<Name>,
    entries: readonly AnyEntry[],
  ) {
    this.entries = withCodes(declared, entries);
  }

  /** The part that belongs to one site, where a name can be in several. */
  ofSite(siteId: number | null): List<Name> {
    const isOfSite = (entry: AnyEntry): boolean => entry.siteId === siteId;
    const part = this.bySite.get(siteId) ?? new List(this.declared, this.entries.filter(isOfSite));
    this.bySite.set(siteId, part);
    return part;
  }

  entryOf(reference: Reference): AnyEntry | undefined {
    return typeof reference === 'string'
      ? holderOf(this.entries, reference)
      : this.entries.find(({ id }) => id === reference);
  }

  /** The same for every name that an entry has had. */
  identityOf(name: string | null): string {
    return String(this.entryOf(name)?.id ?? fold(name ?? ''));
  }

  /** Text that is on no list came from outside, and is read as such. */
  codeOf(reference: Reference): Code<Name> | null {
    const known = this.codes.get(reference);
    if (known !== undefined) return known;
    const entry = this.entryOf(reference);
    const code =
      !entry && typeof reference === 'string' ? codeInWords(this.declared, reference) : codeOfEntry<Name>(entry);
    this.codes.set(reference, code);
    return code;
  }

  is(reference: Reference, ...codes: Code<Name>[]): boolean {
    const code = this.codeOf(reference);
    return code !== null && codes.includes(code);
  }

  /** Every entry that has one of the codes or counts as one, archived ones included. */
  countingAs(...codes: Code<Name>[]): AnyEntry[] {
    return this.entries.filter(({ id }) => this.is(id, ...codes));
  }

  /** The one to record for a code: one on offer before an archived one, and then the built-in one. */
  entryFor(code: Code<Name>): AnyEntry | undefined {
    const rank = (entry: AnyEntry): number => 2 * Number(entry.archived) + Number(entry.code === undefined);
    return this.countingAs(code).toSorted((a, b) => rank(a) - rank(b))[0];
  }

  /** Today's label for a code. Where the home has no such entry, Wardlight's own words. */
  labelFor(code: Code<Name>): string {
    return this.entryFor(code)?.displayText ?? codeWords(this.declared)[code] ?? code;
  }

  /** Every label that a filter for a code must reach. Never none, which would switch the filter off. */
  labelsFor(code: Code<Name>): string[] {
    return [...new Set([this.labelFor(code), ...this.countingAs(code).map(({ displayText }) => displayText)])];
  }
}

export type Lists<Name extends ListName> = { [Each in Name]: List<Each> };
