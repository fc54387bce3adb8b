import { accepted, openWard } from './ward';

export const HL7 = '/api/integration/hl7';

export async function openFeed() {
  const ward = await openWard();
  const standing = async (kind) =>
    (await ward.rowsOf(`record_${kind}`)).map(({ body }) => JSON.parse(body)).filter(({ active }) => active !== false);
  return {
    ...ward,
    standing,
    send: async (text) =>
      /MSA\|(.*)/.exec(String(await accepted(ward.admin.post(HL7, text, { 'content-type': 'text/plain' }))))[1],
    waiting: async () => (await accepted(ward.admin.get(`${HL7}/waiting`))).content,
    setAside: async () => (await accepted(ward.admin.get(`${HL7}/set-aside`))).content,
    review: (id, settled = {}) => ward.admin.post(`${HL7}/waiting/${id}`, settled),
    stays: async (person) =>
      (await standing('stay'))
        .filter(({ personId }) => !person || personId === person.id)
        .toSorted((a, b) => a.position - b.position)
        .map(({ kind, date, bedId }) => `${kind} ${date.slice(5)} ${bedId}`),
  };
}
