import { acknowledgementRecord } from '../../src/domain/acknowledgements/acknowledgement';
import { labRecord } from '../../src/domain/labs/lab';
import { treatmentRecord } from '../../src/domain/treatments/treatment';
import { isActive, onOne, ONSET } from './actions';

/** Acknowledging is meant to go through whatever a colleague has done to the result meanwhile. */
const answering = (id, values, more) => ({ input: { id, ...values, ...more }, blind: true, wants: { [id]: values } });

export const inboxGenerators = {
  'acknowledgement.ofResult': onOne(labRecord, isActive, (lab, { dice, newId, unique }) =>
    answering(
      newId(),
      { resultId: lab.id, reason: `Reason ${unique()}` },
      dice.pick([{}, { carrier: { organism: 'MRSA' } }, { precautionIds: [1] }]),
    ),
  ),
  'acknowledgement.withCase': onOne(labRecord, isActive, ({ id: resultId, personId }, { newId }) =>
    answering(
      newId(),
      { onsetDate: ONSET },
      { resultId, personId, infectionSite: 1, otherSymptoms: ['Unwell'], allowDuplicate: true },
    ),
  ),
  async 'acknowledgement.ofResistance'({ choose, newId, unique }) {
    const course = await choose(treatmentRecord, isActive);
    const lab = course && (await choose(labRecord, ({ personId }) => personId === course.personId));
    return lab && answering(newId(), { resultId: lab.id, reason: `Reason ${unique()}` }, { treatmentId: course.id });
  },
  'acknowledgement.takeBack': onOne(acknowledgementRecord, isActive, ({ id }) => answering(id, { active: false })),
  'alertOrganisms.change': ({ dice, user }) => ({
    input: { id: dice.pick(user.facilityIds), [dice.pick(['add', 'remove'])]: [dice.pick([1, 2, 3])] },
    blind: true,
    wants: {},
  }),
};
