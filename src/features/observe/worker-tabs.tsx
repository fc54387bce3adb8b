import { Text, UnstyledButton } from '@mantine/core';
import { IconStopwatch } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { textOf } from '../../domain/lists/pick-lists';
import { useWorkplace } from '../../ui/workplace';
import { isRunning, Seconds } from './timing';
import type { Followed } from './use-walk';
import classes from './observe.module.css';

interface Props {
  workers: readonly Followed[];
  names: Record<string, string>;
  current: number;
  onChoose: (at: number) => void;
}

/** Each keeps its own choices and timer while another is in front. */
export function WorkerTabs({ workers, names, current, onChoose }: Props): ReactElement {
  const { workerTypes } = useWorkplace();
  return (
    <div role="tablist" aria-label="Workers being followed" className={classes.tabs}>
      {workers.map(({ workerTypeId, timer }, at) => (
        <UnstyledButton
          key={at}
          role="tab"
          aria-selected={at === current}
          className={classes.tab}
          onClick={() => onChoose(at)}
        >
          <Text span size="xs" className={classes.tabHead} data-running={isRunning(timer) || undefined}>
            Worker {at + 1}
            {timer && (
              <b>
                <IconStopwatch size={14} />
                <Seconds timer={timer} />
              </b>
            )}
          </Text>
          <Text span size="sm" fw={600} lh={1.15} lineClamp={2}>
            {names[at] || (workerTypeId ? textOf(workerTypes, workerTypeId) : '–')}
          </Text>
        </UnstyledButton>
      ))}
    </div>
  );
}
