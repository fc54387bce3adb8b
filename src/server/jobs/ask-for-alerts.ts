import { randomUUID } from 'node:crypto';
import { replaceMeta } from '../database/meta';
import type { Sql } from '../database/tables';

/** For a change to who gets alerts, which the feed does not show. */
export const askForAlerts = (sql: Sql): Promise<void> => replaceMeta(sql, 'alert-pass-asked', randomUUID());
