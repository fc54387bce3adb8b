import { Button, Text } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { IconSwitchHorizontal } from '@tabler/icons-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import classes from './observe.module.css';
import { useWakeLock } from './use-wake-lock';

/** What is read goes in `aside`. What is tapped stays under one thumb: at the bottom, or in landscape at either side. */
export function Bedside({ aside, children }: { aside: ReactNode; children: ReactNode }): ReactElement {
  const [leftHanded, setLeftHanded] = useLocalStorage({
    key: 'wardlight-left-handed',
    defaultValue: false,
    getInitialValueInEffect: false,
  });
  useWakeLock();
  return (
    <div className={classes.bedside} data-bedside data-left={leftHanded || undefined}>
      <div className={classes.aside}>
        {aside}
        <Button
          className={classes.swap}
          variant="subtle"
          leftSection={<IconSwitchHorizontal size={18} />}
          onClick={() => setLeftHanded(!leftHanded)}
        >
          Swap sides
        </Button>
      </div>
      <div className={classes.controls}>{children}</div>
    </div>
  );
}

/** One line that answers each tap. Render `line`, and `say` what happened. */
export function useConfirmation(prompt: string): {
  line: ReactElement;
  say: (words: string, failed?: boolean) => void;
} {
  const [said, setSaid] = useState({ words: '', failed: false, count: 0 });
  return {
    say(words, failed = false) {
      setSaid(({ count }) => ({ words, failed, count: count + 1 }));
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(failed ? [60, 60, 60] : 15);
    },
    line: (
      <output style={{ gridColumn: '1 / -1' }}>
        <Text
          key={said.count}
          span
          display="block"
          className={classes.confirmation}
          data-saved={(said.count > 0 && !said.failed) || undefined}
          c={said.failed ? 'var(--mantine-color-error)' : undefined}
          fw={500}
        >
          {said.words || prompt}
        </Text>
      </output>
    ),
  };
}
