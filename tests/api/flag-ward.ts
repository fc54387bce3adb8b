import { accepted, openWard } from './ward';

/** The clock reads 15:00 UTC on 10 March 2026. */

export const [CONTACT, DROPLET, BARRIER] = [1, 2, 5];
export const KPC = { organism: 'Klebsiella pneumoniae', resistance: ['carbapenemase'] };
export const MRSA_BY_RESISTANCE = { organism: 'Staphylococcus aureus', resistance: ['methicillin'] };

/** A ward with short ways to give people flags, and precautions with no case. */
export async function flagWard(settings = {}) {
  const ward = await openWard({ settings });
  let admitted = 0;
  const flag = ({ id }, fields) =>
    accepted(ward.admin.post(`/api/clients/${id}/flags`, { kind: 'organism', startDate: '2026-03-02', ...fields }));
  return {
    ...ward,
    flag,
    async resident(lastName, fields, ...flags) {
      const person = await ward.admit({ lastName, patientId: `${++admitted}`, admissionDate: '2026-02-01', ...fields });
      for (const each of flags) await flag(person, each);
      return person;
    },
    async start({ id: clientId }, precautionId, fields = {}) {
      const precaution = { clientId, precautionId, startDate: '2026-03-05T15:00:00Z', ...fields };
      return (await accepted(ward.admin.post('/api/precautions', [precaution])))[0];
    },
  };
}
