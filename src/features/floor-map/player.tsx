import { Paper, Slider, Stack, Text } from '@mantine/core';
import {
  IconPlayerPauseFilled,
  IconPlayerPlayFilled,
  IconPlayerSkipBackFilled,
  IconPlayerSkipForwardFilled,
  IconPlayerStopFilled,
  IconSettings,
  IconX,
} from '@tabler/icons-react';
import { useEffect, useReducer, type ReactElement } from 'react';
import { occupantsOn } from '../../domain/floor-map/occupants';
import { startPlayback, stepPlayback } from '../../domain/floor-map/playback';
import type { Floor } from '../../domain/floor-map/read-floor';
import type { Unit } from '../../domain/places/places';
import { addDays, daysBetween } from '../../domain/time/calendar';
import { IconButton } from '../../ui/layout/icon-button';
import { showDate, useWorkplace } from '../../ui/workplace';
import { FloorView } from './floor-view';
import type { HistorySettings } from './history-dialog';
import classes from './floor-map.module.css';

interface Props {
  unit: Unit;
  /** Of the whole range. */
  floor: Floor;
  settings: HistorySettings;
  /** A dialog covers the map, so the days wait. */
  held: boolean;
  onOpenCase: (caseId: string) => void;
  onSettings: () => void;
  onClose: () => void;
}

export function Player({ unit, floor, settings, held, onOpenCase, onSettings, onClose }: Props): ReactElement {
  const workplace = useWorkplace();
  const { from, to, seconds } = settings;
  const [{ day, lastDay, playing }, act] = useReducer(stepPlayback, daysBetween(from, to), startPlayback);
  const date = addDays(from, day);
  const shown = showDate(workplace, date);

  useEffect(() => {
    if (!playing || held) return undefined;
    const timer = setInterval(() => act('tick'), seconds * 1000);
    return () => clearInterval(timer);
  }, [playing, held, seconds]);

  return (
    <Stack gap="md">
      <Paper withBorder component="section" aria-label="Playback" className={classes.player}>
        <div className={`${classes.controls} no-print`}>
          <IconButton icon={IconSettings} label="Settings" onClick={onSettings} />
          <IconButton icon={IconPlayerStopFilled} label="Stop" onClick={() => act('stop')} />
          <IconButton icon={IconPlayerSkipBackFilled} label="Backward" data-repeats onClick={() => act('backward')} />
          <IconButton
            icon={playing ? IconPlayerPauseFilled : IconPlayerPlayFilled}
            label={playing ? 'Pause' : 'Play'}
            onClick={() => act(playing ? 'pause' : 'play')}
          />
          <IconButton icon={IconPlayerSkipForwardFilled} label="Forward" data-repeats onClick={() => act('forward')} />
        </div>
        <Text component="output" aria-live={playing ? 'off' : 'polite'} className={classes.date}>
          {shown}
        </Text>
        <div className="no-print">
          <IconButton icon={IconX} label="Close playback" onClick={onClose} />
        </div>
        <Slider
          className={`${classes.slider} no-print`}
          classNames={{ trackContainer: classes.track }}
          thumbSize={24}
          thumbLabel="Day"
          thumbValueText={shown}
          label={null}
          min={0}
          max={Math.max(lastDay, 1)}
          disabled={lastDay === 0}
          value={day}
          onChange={act}
        />
      </Paper>
      <FloorView
        unit={unit}
        floor={floor}
        occupants={occupantsOn(floor, date)}
        actions={{ openCase: onOpenCase, onLook: () => act('pause') }}
      />
    </Stack>
  );
}
