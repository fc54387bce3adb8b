import type { ImportOptions } from './options';

/** Stops the whole import before anything is written. */
export class ImportError extends Error {
  constructor(
    message: string,
    /** The option that would settle it. Each front end words this in its own way. */
    readonly option?: keyof ImportOptions,
  ) {
    super(message);
    this.name = 'ImportError';
  }
}

export const quoted = (texts: readonly string[]): string => texts.map((text) => `"${text}"`).join(', ');
