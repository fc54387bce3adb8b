import { groupBy } from '../core/group-by';
import { fold } from '../text/matching';

/** Reads rooms as people write them: "101–132, two beds", with a line for each kind of room. */

export const MOST_ROOMS = 500;
export const MOST_BEDS = 20;

export interface NewRoom {
  displayText: string;
  beds: string[];
}

class Unreadable extends Error {}

const NUMBER_WORDS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const BED_COUNT = /(?:^|[\s,]+)(?:with\s+)?([^\s,]+)\s+beds?(?:\s+each)?\.?$/i;
const BED_NAMES = /(?:^|[\s,]+)beds?:?\s+(?!each\b)(.+)$/i;
const NUMBERED = /^(.*?)(\d{1,9})(\D*)$/;
const EXAMPLE = 'as in “101–132, two beds”';

const itemsOf = (text: string): string[] =>
  text
    .split(/,|\band\b|&/i)
    .map((item) => item.trim())
    .filter(Boolean);

function firstRepeat(names: readonly string[]): string | undefined {
  const folded = names.map(fold);
  return names.find((name, index) => folded.indexOf(fold(name)) < index);
}

function letteredBeds(word: string): string[] {
  const count = /^\d+$/.test(word) ? Number(word) : NUMBER_WORDS.indexOf(word.toLowerCase());
  if (count < 0) throw new Unreadable(`“${word} beds” is not a number of beds. Write it ${EXAMPLE}`);
  if (count < 1 || count > MOST_BEDS) throw new Unreadable(`A room can have 1 to ${MOST_BEDS} beds`);
  return Array.from({ length: count }, (_, index) => String.fromCodePoint(65 + index));
}

function namedBeds(text: string): string[] {
  const beds = itemsOf(text);
  if (beds.length < 1 || beds.length > MOST_BEDS) throw new Unreadable(`A room can have 1 to ${MOST_BEDS} beds`);
  const repeat = firstRepeat(beds);
  if (repeat) throw new Unreadable(`Bed ${repeat} is listed twice`);
  return beds;
}

function splitOffBeds(line: string): [rooms: string, beds: string[]] {
  const counted = BED_COUNT.exec(line);
  if (counted) return [line.slice(0, counted.index), letteredBeds(String(counted[1]))];
  const named = BED_NAMES.exec(line);
  return named ? [line.slice(0, named.index), namedBeds(String(named[1]))] : [line, ['A']];
}

const HYPHENATED = /^(\D*)(\d+)-(\d+)(\D*)$/;

/** In "1-01", "2-101" and "Room 1-12" the first number is a floor or a wing. Nobody writes a range so. */
function isFloorAndNumber(item: string, isOneRoom: boolean): boolean {
  const [, , floor, number] = HYPHENATED.exec(item) ?? [];
  if (!floor || !number) return false;
  const longerBy = number.length - floor.length;
  if (Number(floor) === Number(number) || (longerBy !== 0 && number.startsWith('0'))) return true;
  return isOneRoom ? longerBy !== 0 || floor.length === 1 : longerBy > 1 && Number(floor) > 1;
}

/** A hyphen may also be part of a name, so it makes a range only with a number on each side of the middle one. */
function endsOf(item: string): string[] {
  const ends = item.split(/\s*[–—]\s*|\s+(?:to|-)\s+/i);
  if (ends.length > 1) return ends;
  const parts = item.split('-');
  const halves = [parts.slice(0, parts.length / 2), parts.slice(parts.length / 2)].map((half) => half.join('-').trim());
  return parts.length % 2 === 0 && halves.every((half) => /\d/.test(half)) ? halves : [item];
}

function roomNames(item: string, isOneRoom: boolean): string[] {
  if (isFloorAndNumber(item, isOneRoom)) return [item];
  const ends = endsOf(item);
  if (ends.length === 1 && !/\d\s+\d|^-|-$|\bbeds?\b/i.test(item)) return ends;
  const [first, last] = ends.map((end) => NUMBERED.exec(end));
  const [, prefix = '', from = '', suffix = ''] = first ?? [];
  const alike = last && [prefix, ''].includes(String(last[1])) && last[3] === suffix;
  if (ends.length !== 2 || !first || !alike)
    throw new Unreadable(`“${item}” is not a room or a range. Write it ${EXAMPLE}`);
  const length = Number(last[2]) - Number(from) + 1;
  if (length < 1) throw new Unreadable(`“${item}” runs backwards. Put the lower number first`);
  if (length > MOST_ROOMS) throw new Unreadable(`“${item}” is ${length} rooms. A unit can have up to ${MOST_ROOMS}`);
  return Array.from({ length }, (_, step) => prefix + String(Number(from) + step).padStart(from.length, '0') + suffix);
}

const startOf = (item: string): string => item.slice(0, item.indexOf('-') + 1);

function readLine(line: string): NewRoom[] {
  const [text, beds] = splitOffBeds(line);
  const items = itemsOf(text).map((item) => item.replace(/^rooms?:?\s+/i, ''));
  // Ranges never begin alike, so "1-11, 1-12" is two rooms on one floor.
  const starts = groupBy(items, startOf);
  const sharesFloor = (item: string): boolean => (starts.get(startOf(item))?.length ?? 0) > 1;
  const names = items.flatMap((item) => roomNames(item, /^room:?\s/i.test(text) || sharesFloor(item)));
  if (names.length === 0) throw new Unreadable(`Put the rooms before their beds, ${EXAMPLE}`);
  return names.map((displayText) => ({ displayText, beds }));
}

/** With an error there are no rooms, so that nothing half understood is saved. */
export function readRooms(text: string): { rooms: NewRoom[]; error?: string } {
  try {
    const lines = text.split(/[\n;]/).map((line) => line.trim());
    const rooms = lines.filter(Boolean).flatMap(readLine);
    if (rooms.length > MOST_ROOMS)
      throw new Unreadable(`That is ${rooms.length} rooms. A unit can have up to ${MOST_ROOMS}`);
    const names = rooms.map((room) => room.displayText);
    if ([...names, ...rooms.flatMap((room) => room.beds)].some((name) => name.length > 250)) {
      throw new Unreadable('Use at most 250 characters for a name');
    }
    const repeat = firstRepeat(names);
    if (repeat) throw new Unreadable(`Room ${repeat} is listed twice`);
    return { rooms };
  } catch (error) {
    if (error instanceof Unreadable) return { rooms: [], error: error.message };
    throw error;
  }
}
