import { Problem } from '../../domain/core/problem';

/** Its message is for an administrator, and holds no secret. */
export class NotSent extends Problem {
  constructor(
    detail: string,
    /** `gone` will never work again. `everyone` would fail for any other recipient too. */
    readonly reach: 'one' | 'gone' | 'everyone' = 'one',
    retryAfterSeconds?: number,
  ) {
    super('alert-failed', { detail, retryAfterSeconds });
  }
}
