import type { Code } from '../lists/define-list';
import type { List, Lists } from '../lists/list';
import { fold } from '../text/matching';
import { vaccineFacts } from './codes/vaccines';

/** A built-in type takes in the doses of every type that counts as it. A home's own type has only its own. */
export function countsToward(
  type: string,
  types: List<'immunizationTypes'>,
): (dose: { description: string }) => boolean {
  const entry = types.entryOf(type);
  const name = fold(entry?.displayText ?? type);
  return ({ description }) =>
    fold(description) === name || (entry?.code !== undefined && types.codeOf(description) === entry.code);
}

const prevents: [Code<'immunizationTypes'>, Code<'organisms'>[]][] = [
  ['influenza', ['influenza-a', 'influenza-b', 'influenza']],
  ['covid-19', ['sars-cov-2']],
  ['rsv', ['rsv']],
];

/** The immunization types that protect against these organisms. */
export function vaccinesAgainst(names: readonly string[], organisms: List<'organisms'>): Code<'immunizationTypes'>[] {
  return prevents.flatMap(([type, causes]) => (names.some((name) => organisms.is(name, ...causes)) ? type : []));
}

/** False only when the two are known to be for different diseases. */
export function fitsType(
  vaccine: string | null,
  type: string | null,
  { vaccines, immunizationTypes }: Lists<'vaccines' | 'immunizationTypes'>,
): boolean {
  const [code, disease] = [vaccines.codeOf(vaccine), immunizationTypes.codeOf(type)];
  return !code || !disease || (vaccineFacts[code].disease ?? disease) === disease;
}
