import type { ImportOptions } from './options';

/** Stops the whole import before anything is written. */
export class ImportError extends Error {
  constructor(
    message: string,
    /** The option that would settle it. Each front end words this in its own way. */
    readonly option?: keyof ImportOptions,
    /** What else the file leaves open, so that all of it can be answered at once. */
    readonly others: readonly ImportError[] = [],
  ) {
    super(message);
    this.name = 'ImportError';
  }
}

/** Gathers what a file leaves open, so that reading goes on past the first question. */
export class Questions {
  private readonly asked: ImportError[] = [];

  /** One answer settles an option for the whole file, except that each column is mapped by itself. */
  ask(question: ImportError): void {
    const { option } = question;
    if (option === 'map' || this.asked.every((each) => each.option !== option)) this.asked.push(question);
  }

  during(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof ImportError)) throw error;
      this.ask(error);
    }
  }

  stopIfAny(): void {
    const [first, ...others] = this.asked;
    if (first) throw new ImportError(first.message, first.option, others);
  }
}

export const quoted = (texts: readonly string[]): string => texts.map((text) => `"${text}"`).join(', ');
