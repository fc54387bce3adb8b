import { observationRecord } from '../../src/domain/hand-hygiene/observation';
import { unitRecord } from '../../src/domain/places/places';
import { ppeAuditRecord } from '../../src/domain/ppe/ppe-audit';
import { deleting, edit, isActive, making, onOne, somePlace } from './actions';

export const auditGenerators = {
  'observation.record'(context) {
    const { dice, unique, newId } = context;
    const { facilityId, unitId } = somePlace(context);
    const observations = Array.from({ length: dice.between(1, 3) }, () => ({
      id: newId(),
      facilityId,
      unitId,
      workerType: 1,
      moment: 1,
      outcome: { outcome: dice.pick(['Rub', 'Wash', 'Missed']) },
      comments: `Comment ${unique()}`,
    }));
    return {
      input: { observations },
      wants: Object.fromEntries(observations.map(({ id, comments }) => [id, { comments }])),
    };
  },
  'observation.update': onOne(observationRecord, isActive, (observation, { dice, unique }) =>
    edit(
      observation,
      dice.pick([{ observerName: `Observer ${unique()}` }, { outcome: { outcome: 'Wash', seconds: unique() } }]),
    ),
  ),
  'observation.delete': deleting(observationRecord),
  'observation.setQuota': onOne(
    unitRecord,
    ({ id }) => id <= 3,
    (unit, { unique }) => {
      const made = edit({ monthlyQuota: null, ...unit }, { monthlyQuota: unique() });
      return { ...made, wants: { [`unit/${unit.id}`]: made.wants[unit.id] } };
    },
  ),

  'ppe.record'(context) {
    const { facilityId, unitId } = somePlace(context);
    return making(
      context.newId(),
      { comments: `Comment ${context.unique()}` },
      { facilityId, unitId, workerTypeId: 1, auditTypeId: 1, answers: { 1: 'Rub' } },
    );
  },
  'ppe.update': onOne(ppeAuditRecord, isActive, (audit, { dice, unique }) => {
    const step = dice.between(2, 3);
    const made = edit(audit, { observerName: `Observer ${unique()}` });
    const answered = {
      answers: { [step]: dice.pick(['Yes', 'No', 'Incomplete']) },
      from: { [`answers.${step}`]: audit.answers[step] ?? 'Not Observed' },
    };
    return dice.chance(0.3) ? made : { saw: audit, input: { id: audit.id, ...answered }, wants: {} };
  }),
  'ppe.delete': deleting(ppeAuditRecord),
};
