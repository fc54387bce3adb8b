import type { Tokens } from './accounts/tokens';
import type { Database } from './database/database';

/** What routes are given. */
export interface Services {
  database: Database;
  tokens: Tokens;
  now: () => string;
}
