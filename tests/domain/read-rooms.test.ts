import { expect, test } from 'vitest';
import { readRooms } from '../../src/domain/places/read-rooms';

const inShort = (text) =>
  readRooms(text)
    .rooms.map(({ displayText, beds }) => `${displayText}:${beds.join('+')}`)
    .join(' ');

test('reads "101–132, two beds" as 32 rooms with beds A and B', () => {
  const { rooms } = readRooms('101–132, two beds');
  expect([rooms.length, rooms[0], rooms[31]]).toEqual([
    32,
    { displayText: '101', beds: ['A', 'B'] },
    { displayText: '132', beds: ['A', 'B'] },
  ]);
});

test.each([
  ['', ''],
  ['7', '7:A'],
  ['1-2 3 beds', '1:A+B+C 2:A+B+C'],
  ['Rooms 9 to 10 with One bed each', '9:A 10:A'],
  ['1 - 2, 5 and 7, 1 bed', '1:A 2:A 5:A 7:A'],
  ['008-010', '008:A 009:A 010:A'],
  ['E1–E2; W1-2', 'E1:A E2:A W1:A W2:A'],
  ['1A-2A', '1A:A 2A:A'],
  ['2-101 to 2-102', '2-101:A 2-102:A'],
  ['A-1\n\nA-2-A-3', 'A-1:A A-2:A A-3:A'],
  ['140, Sunroom, beds Door and Window', '140:Door+Window Sunroom:Door+Window'],
  ['Room 1-01', '1-01:A'],
  ['1-05, two beds', '1-05:A+B'],
  ['Room 1-12', '1-12:A'],
  ['Room 2-1, Room 2-2', '2-1:A 2-2:A'],
  ['2-101', '2-101:A'],
  ['Rooms 1-11, 1-12 and 7-8', '1-11:A 1-12:A 7:A 8:A'],
  ['1-01 to 1-02; E2-01', '1-01:A 1-02:A E2-01:A'],
  ['Room 101-102', '101:A 102:A'],
  ['5, beds 1, 2', '5:1+2'],
])('reads %j', (text, expected) => {
  expect([readRooms(text).error, inShort(text)]).toEqual([undefined, expected]);
});

test.each([
  ['132–101', 'runs backwards'],
  ['101–', 'not a room or a range'],
  ['101-', 'not a room or a range'],
  ['101 102', 'not a room or a range'],
  ['A1–B9', 'not a room or a range'],
  ['1–999999999', 'up to 500'],
  ['1–300\n301–600', 'That is 600 rooms'],
  ['1–5\n5, two beds', 'Room 5 is listed twice'],
  ['1, beds A, a', 'Bed a is listed twice'],
  ['1, many beds', 'not a number of beds'],
  ['1, 0 beds', '1 to 20 beds'],
  ['1, 21 beds', '1 to 20 beds'],
  ['two beds', 'Put the rooms before their beds'],
  ['two beds, 101', 'not a room or a range'],
])('refuses %j, and gives no rooms', (text, words) => {
  expect(readRooms(text)).toEqual({ rooms: [], error: expect.stringContaining(words) });
});
