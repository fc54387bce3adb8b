import { openFeed } from './feed';
import { accepted } from './ward';

export const ACKNOWLEDGEMENTS = '/api/inbox/acknowledgements';
export const [CONTACT, DROPLET_AND_CONTACT, ENHANCED_BARRIER] = [1, 3, 5];
export const CPE = 'Carbapenemase-producing Enterobacterales (CPE)';

export const screen = { procedure: 'Screening swab', source: 'Rectal swab', organism: CPE, colonyCount: null };

/** Ada is in a shared room. Today is 10 March 2026. */
export async function openInbox() {
  const ward = await openFeed();
  const ada = await ward.admit({ admissionDate: '2026-01-05', bedId: 1 });
  const inbox = (query = '', client = ward.nurse) => accepted(client.get(`/api/inbox${query}`));
  return {
    ...ward,
    ada,
    inbox,
    titles: async (...asked) => (await inbox(...asked)).map(({ title }) => title),
    acknowledge: (lab, answer = { reason: 'No symptoms' }) =>
      ward.nurse.post(ACKNOWLEDGEMENTS, { resultId: lab.id, ...answer }),
    edit: (lab, changes) => accepted(ward.admin.put(`/api/labs/${lab.id}`, changes)),
    flags: async () => (await ward.standing('person')).find(({ id }) => id === ada.id).flags,
    later: (minutes = 5) => (ward.clock.now = new Date(Date.parse(ward.clock.now) + minutes * 60_000).toISOString()),
  };
}
