import type { FastifyBaseLogger } from 'fastify';

/** As the system, SQLite and PostgreSQL say it. */
export const isDiskFull = (error: unknown): boolean =>
  /^(ENOSPC|EDQUOT|SQLITE_FULL|53100)$/.test(String((error as { code?: string }).code));

/** An error's message can quote a record, so only its kind and its stack frames are logged. */
export function logFailure(log: FastifyBaseLogger, error: unknown, route: string | undefined): void {
  const { name, code, stack } = error as NodeJS.ErrnoException;
  const frames = stack?.split('\n').filter((line) => /^\s+at .*:\d+:\d+\)?$/.test(line));
  log.error(
    { route, error: name, code, frames },
    isDiskFull(error) ? 'The disk is full. Free some space: tablets keep their entries until then' : 'request failed',
  );
}
