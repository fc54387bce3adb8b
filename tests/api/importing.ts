import { expect } from 'vitest';
import { accepted, openWard } from './ward';

export const IMPORTS = '/api/imports';

export async function openImports() {
  const ward = await openWard();
  async function load(kind, text, options = {}, dryRun = false, sender = ward.admin) {
    const { id } = await accepted(sender.post(IMPORTS, { kind, fileName: 'list.csv' }));
    await accepted(sender.put(`${IMPORTS}/${id}/parts/0`, { content: Buffer.from(text).toString('base64') }));
    const { jobId } = await accepted(
      sender.post(`${IMPORTS}/${id}/runs`, { options: { facility: '1', ...options }, dryRun }),
    );
    const read = () => accepted(sender.get(`${IMPORTS}/runs/${jobId}`));
    await expect.poll(async () => (await read()).status, { timeout: 30_000, interval: 10 }).toBe('COMPLETED');
    const { result } = await read();
    const counts = Object.entries(result.counts ?? {}).flatMap(([name, count]) =>
      count ? `${Number(count)} ${name}` : [],
    );
    return {
      ...result,
      id,
      jobId,
      tally: counts.join(', '),
      undo: () => accepted(sender.post(`${IMPORTS}/${id}/undo`)),
    };
  }
  const records = async (kind) => (await ward.rowsOf(`record_${kind}`)).map(({ body }) => JSON.parse(body));
  return { ...ward, load, records };
}
