import { readChecklist } from '../../domain/ppe/checklist';
import type { Answer } from '../../domain/ppe/ppe-audit';
import { recordPpeAudit } from '../../domain/ppe/ppe-commands';
import { demoNurse, demoObserver } from './accounts';
import type { Strand } from './story';

/** Most days have an audit. Eye protection and the hand hygiene between steps are what people forget. */
export const ppeAudits: Strand =
  ({ dice, store, reference, at, act }) =>
  async (day) => {
    if (!dice.chance(0.7)) return;
    const [unit, { steps }] = [dice.pick(reference.units), await readChecklist(store)];
    const watched = dice.weighted([
      [[1, 2], 3],
      [[1], 1],
      [[2], 1],
    ] as [number[], number][]);
    const seen = steps.filter(({ formId }) => watched.includes(formId));
    const answerTo = ({ displayText, handHygiene }: (typeof steps)[number]): Answer => {
      if (!dice.chance(/eye|after gown/i.test(displayText) ? 0.72 : 0.93)) return 'No';
      return handHygiene ? 'Rub' : 'Yes';
    };
    const observer = demoObserver.facilityIds.includes(unit.facilityId) ? demoObserver : demoNurse;
    await act(observer, at(day, dice.between(8, 19)), recordPpeAudit, {
      facilityId: unit.facilityId,
      unitId: unit.id,
      workerTypeId: dice.weighted([
        ['Nurse', 3],
        ['Personal Support Worker', 5],
        ['Housekeeping', 2],
      ]),
      auditTypeId: dice.weighted([
        ['Routine', 8],
        ['Training', 1],
        ['Follow-up', 1],
      ]),
      answers: Object.fromEntries(seen.map((step) => [step.id, answerTo(step)])),
      seconds: Object.fromEntries(seen.map((step) => [step.id, dice.chance(0.5) ? dice.between(11, 28) : null])),
    });
  };
