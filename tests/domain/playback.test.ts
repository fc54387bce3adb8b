import { expect, test } from 'vitest';
import { startPlayback, stepPlayback } from '../../src/domain/floor-map/playback';

/** Over a range of four days, numbered 0 to 3. */
test.each([
  ['advances one day an interval', ['tick', 'tick'], 2, true],
  ['pauses by itself at the end', ['tick', 'tick', 'tick', 'tick'], 3, false],
  ['stands still while paused', ['tick', 'pause', 'tick'], 1, false],
  ['goes on from where it was paused', ['tick', 'pause', 'play', 'tick'], 2, true],
  ['returns to day 0 and pauses on stop', ['tick', 'stop'], 0, false],
  ['steps one day each way', ['pause', 'forward', 'forward', 'backward'], 1, false],
  ['does not step before the start', ['pause', 'backward'], 0, false],
  ['does not step past the end', [3, 'forward'], 3, false],
  ['goes where the slider is put', [2], 2, true],
  ['starts again when played at the end', [3, 'play'], 0, true],
])('playback %s', (_, actions, day, playing) => {
  expect(actions.reduce(stepPlayback, startPlayback(3))).toEqual({ day, lastDay: 3, playing });
});

test('a range of one day has nothing to play', () => {
  expect(stepPlayback(startPlayback(0), 'play')).toEqual({ day: 0, lastDay: 0, playing: false });
});
