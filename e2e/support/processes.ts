import { readdirSync, readFileSync } from 'node:fs';

/** Undefined once it has ended. Linux only. */
export function parentOf(pid) {
  try {
    const [, state, parent] = /.*\) (\S) (\d+)/.exec(readFileSync(`/proc/${pid}/stat`, 'utf8'));
    return state === 'Z' ? undefined : Number(parent);
  } catch {
    return undefined;
  }
}

export const childrenOf = (pid) =>
  readdirSync('/proc')
    .map(Number)
    .filter((other) => other && parentOf(other) === pid);
