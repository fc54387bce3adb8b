import { Problem } from '../../domain/core/problem';
import { addMs } from '../../domain/time/instants';
import { auditCall } from '../database/audit';
import type { CallContext } from '../http/call-routes';

const MOST_TESTS = 5;
const WITHIN_MINUTES = 10;

/** The audit trail does the counting, so that the limit holds across servers. */
export function countTest(context: CallContext, action: string, detail?: string): Promise<void> {
  const { database, user, now } = context;
  return database.write(async (sql) => {
    const recent = await sql
      .selectFrom('audit')
      .select('id')
      .where('entered_at', '>', addMs(now(), -WITHIN_MINUTES * 60_000))
      .where('username', '=', user.username)
      .where('action', '=', action)
      .execute();
    if (recent.length >= MOST_TESTS)
      throw new Problem('too-many-requests', {
        detail: `You can send ${MOST_TESTS} tests in ${WITHIN_MINUTES} minutes. Wait, and try again.`,
      });
    await auditCall(sql, context, action, detail);
  });
}
