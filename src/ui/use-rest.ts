import { useTimeout } from '@mantine/hooks';
import { useState } from 'react';

const REST_MS = 800;

/** After a tap, the next decision moves up under the finger, and must not take a second tap for its answer. */
export function useRest(): [isResting: boolean, rest: () => void] {
  const [isResting, setResting] = useState(false);
  const { start } = useTimeout(() => setResting(false), REST_MS);
  return [
    isResting,
    () => {
      setResting(true);
      start();
    },
  ];
}
