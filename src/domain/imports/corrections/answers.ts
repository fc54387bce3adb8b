import type { ImportOptions } from '../../spreadsheets/options';

/** What a row can be asked, and the options that answer it. */
export const ANSWERS = {
  edited: ['keepHere', 'takeFile'],
  similar: ['newRecord', 'sameRecord'],
} as const satisfies Record<string, readonly (keyof ImportOptions)[]>;

export type Topic = keyof typeof ANSWERS;
export type Answer = (typeof ANSWERS)[Topic][number];

export class Answers {
  private readonly lines: Map<Answer, Set<number> | 'all'>;

  constructor(options: ImportOptions) {
    this.lines = new Map(
      Object.values(ANSWERS)
        .flat()
        .map((answer) => [answer, options[answer] === 'all' ? 'all' : new Set(options[answer])]),
    );
  }

  /** A line's own answer comes before one for all. Both answers at once are none. */
  to(topic: Topic, line: number): { answer?: Answer; isOwn: boolean } {
    const own = ANSWERS[topic].filter((answer) => {
      const lines = this.lines.get(answer);
      return lines !== 'all' && lines?.has(line);
    });
    const given = own.length > 0 ? own : ANSWERS[topic].filter((answer) => this.lines.get(answer) === 'all');
    return { answer: given.length === 1 ? given[0] : undefined, isOwn: own.length === 1 };
  }
}
