/** Days count from 0, the start of the range. */
export interface Playback {
  day: number;
  lastDay: number;
  playing: boolean;
}

/** A number is the day that the slider was moved to. `tick` is one interval passing. */
export type PlaybackAction = 'play' | 'pause' | 'stop' | 'forward' | 'backward' | 'tick' | number;

function goTo(state: Playback, wanted: number): Playback {
  const day = Math.max(0, Math.min(wanted, state.lastDay));
  return { ...state, day, playing: state.playing && day < state.lastDay };
}

export function startPlayback(lastDay: number): Playback {
  return { day: 0, lastDay, playing: lastDay > 0 };
}

export function stepPlayback(state: Playback, action: PlaybackAction): Playback {
  if (typeof action === 'number') return goTo(state, action);
  switch (action) {
    case 'play':
      return state.day === state.lastDay ? startPlayback(state.lastDay) : { ...state, playing: true };
    case 'pause':
      return { ...state, playing: false };
    case 'stop':
      return { ...state, day: 0, playing: false };
    case 'forward':
      return goTo(state, state.day + 1);
    case 'backward':
      return goTo(state, state.day - 1);
    case 'tick':
      return state.playing ? goTo(state, state.day + 1) : state;
  }
}
