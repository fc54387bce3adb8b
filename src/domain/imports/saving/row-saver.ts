import { Problem } from '../../core/problem';
import type { Write } from '../../core/staged-store';
import type { Answers } from '../corrections/answers';
import type { Ledger, Saved } from '../corrections/ledger';
import { Later, type Pairing } from '../corrections/pairing';
import { Held, Review } from '../corrections/review';
import type { RowQuestion } from '../import-calls';
import { ownWrites, type Draft, type ImportKind } from '../kind';
import type { Describe } from './describe-changes';
import { whyHeld, whyKept } from './questions';
import { reasons, type Result } from './save-rows';

export interface Turn {
  draft: Draft;
  result: Result;
}

interface Saving {
  kind: ImportKind;
  answers: Answers;
  pairing: Pairing;
  describer: Describe;
  onSaved?: (result: Result, writes: readonly Write[]) => void;
}

/** One try at saving a row. */
interface Attempt extends Turn {
  ledger: Ledger;
  review: Review;
  writes: Write[];
}

/** Saves each row whole or not at all, and writes down what became of it. */
export class RowSaver {
  private isSettled = false;

  constructor(private readonly saving: Saving) {}

  /** Resolves to what the row waits for, if another try may save it. */
  async save(turn: Turn, ledger: Ledger): Promise<'pairing' | 'bed' | undefined> {
    const attempt = this.attempt(turn, ledger);
    try {
      this.saved(attempt, await ledger.wholly(() => this.run(attempt)));
      return undefined;
    } catch (error) {
      if (error instanceof Later) return 'pairing';
      if (!(error instanceof Problem || error instanceof Held)) throw error;
      const questions = this.questions(attempt);
      // Without its answer a row is only partly tried, so a refusal says nothing yet.
      const refusal = error instanceof Problem && !attempt.review.isHeld ? error : undefined;
      const problems = refusal ? reasons(refusal) : questions.filter(({ answer }) => !answer).map(whyHeld);
      Object.assign(turn.result, { problems, questions });
      return refusal?.code === 'bed-occupied' ? 'bed' : undefined;
    }
  }

  /** For a row that could not be read. */
  doubt({ personId }: Draft): void {
    if (personId) this.saving.pairing.doubt(personId);
  }

  async settlePairing({ history }: Ledger): Promise<void> {
    if (!this.isSettled) this.saving.pairing.settle(await history.origins(this.saving.kind.saves.record));
    this.isSettled = true;
  }

  /** The first steps aside, the others move, and then the first does. If any is refused, all stay as rejected. */
  async saveRing(ring: readonly Turn[], ledger: Ledger): Promise<void> {
    const [first, ...others] = ring.map((turn) => this.attempt(turn, ledger));
    if (!first) return;
    try {
      const done = await ledger.wholly(async () => {
        const tidy = await first.draft.move?.stepAside(first.ledger);
        const all: [Attempt, Saved][] = [];
        for (const attempt of [...others, first]) all.push([attempt, await this.run(attempt)]);
        await tidy?.();
        return all;
      });
      for (const [attempt, saved] of done) this.saved(attempt, saved);
    } catch (error) {
      if (!(error instanceof Problem || error instanceof Held)) throw error;
    }
  }

  private attempt(turn: Turn, ledger: Ledger): Attempt {
    const writes: Write[] = [];
    const noting: Ledger = {
      ...ledger,
      async perform(command, input) {
        const written = await ledger.perform(command, input);
        writes.push(...written);
        return written;
      },
    };
    const review = new Review(turn.result.line, noting, this.saving.answers, this.saving.pairing);
    return { ...turn, ledger: noting, review, writes };
  }

  private async run({ draft, ledger, review }: Attempt): Promise<Saved> {
    const saved = await draft.save(ledger, review);
    if (review.isHeld) throw new Held();
    return saved;
  }

  private saved(attempt: Attempt, { outcome, notes }: Saved): void {
    const { draft, result, review, writes } = attempt;
    const questions = this.questions(attempt);
    const leftOut = [...review.leftOut, ...questions.filter(({ answer }) => answer === 'keepHere').map(whyKept)];
    Object.assign(result, {
      outcome: outcome === 'unchanged' && leftOut.length > 0 ? 'skipped' : outcome,
      problems: [],
      notes: [...draft.notes, ...notes, ...leftOut],
      questions,
    });
    // What one row has added is not what a later row corrects.
    for (const { before, after } of ownWrites(this.saving.kind, writes))
      if (!before) this.saving.pairing.claim(String(after.id), result.line);
    this.saving.onSaved?.(result, writes);
  }

  private questions({ result: { line, shown }, review }: Attempt): RowQuestion[] {
    return review.asked.map(({ topic, by, answer = null, fields }) => ({
      topic,
      by,
      answer,
      ...this.saving.describer({ line, shown, fields }),
    }));
  }
}
