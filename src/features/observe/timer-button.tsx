import { Button } from '@mantine/core';
import { IconStopwatch } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import classes from './observe.module.css';
import { isRunning, Seconds, type Timer } from './timing';

export function TimerButton({ timer, onTap }: { timer: Timer; onTap: () => void }): ReactElement {
  return (
    <Button
      className={classes.tool}
      variant={timer ? 'light' : 'default'}
      leftSection={<IconStopwatch />}
      onClick={onTap}
    >
      {timer ? (
        <>
          <Seconds timer={timer} /> · {isRunning(timer) ? 'Stop' : 'Again'}
        </>
      ) : (
        'Timer'
      )}
    </Button>
  );
}
