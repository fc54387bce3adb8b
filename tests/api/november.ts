import { accepted, openWard } from './ward';

export const NOVEMBER = { from: '2026-11-01', to: '2026-11-30' };
export const nov = (day) => `2026-11-${String(day).padStart(2, '0')}`;
export const DROPLET = 2;

/** One resident in bed 101-A on East since 1 October. Today is 30 December. */
export async function november() {
  const ward = await openWard({ now: '2026-12-30T15:00:00.000Z' });
  const post = (path, body, by = ward.admin) => accepted(by.post(`/api/${path}`, body));
  const get = (path, by = ward.admin) => accepted(by.get(`/api/${path}`));
  const ada = await ward.admit({ bedId: 1, admissionDate: '2026-10-01' });
  async function summary(slug, { from, to, ...more }, by) {
    const dates = {
      'days-of-therapy': { prescriptionStartDateFrom: from, prescriptionStartDateTo: to },
      'medication-usage': { prescriptionStartDateFrom: from, prescriptionStartDateTo: to },
      'isolation-days': { start: from, end: to },
    };
    const asked = { ...(dates[slug] ?? { onsetDateFrom: from, onsetDateTo: to }), ...more };
    return (await post(`analysis/${slug}`, asked, by)).summary;
  }
  return {
    ...ward,
    ada,
    post,
    get,
    summary,
    total: async (slug, asked = {}, by) => (await summary(slug, asked, by)).totals.total.count,
    /** Resolves to the stay's id. */
    stay: async (kind, date, more = {}, person = ada) => {
      const stayId = crypto.randomUUID();
      await post(`clients/${person.id}/stays`, { stayId, kind, date, ...more });
      return stayId;
    },
    course: (startDate, endDate, more = {}) =>
      ward.prescribe(ada, { medicationId: 'Amoxicillin', startDate, endDate, prophylactic: !endDate, ...more }),
    /** A case on Droplet precautions from the morning of its onset. */
    isolate: (onsetDate, more = {}) =>
      ward.openCase(ada, {
        onsetDate,
        precautions: [{ precautionId: DROPLET, startDate: `${onsetDate}T14:00:00Z` }],
        ...more,
      }),
  };
}
