import { z } from 'zod';
import type { Code } from '../lists/define-list';
import type { Lists } from '../lists/list';
import { offered } from '../lists/pick-lists';
import { readLists } from '../lists/storage';
import { defineReport } from '../reports/define-report';
import { tableOf } from '../reports/report';
import { readSettings, type Settings } from '../settings/settings';
import { readChecklist, stepsIn, type Step } from './checklist';
import { ppeRights } from './rights';

const advice: Partial<Record<Code<'ppeSteps'>, [puttingOn: string, takingOff: string]>> = {
  gloves: [
    'Put them on last, and pull each over the cuff of the gown.',
    'Peel the first off by its outside and hold it. Slide a bare finger inside the second, and turn it inside out over the first.',
  ],
  gown: [
    'Open at the back, covering neck to knees. Fasten it at the neck and the waist.',
    'Undo the ties. Roll it away from you, dirty side in, without shaking it.',
  ],
  mask: [
    'Cover nose and chin, and pinch the nose piece. With an N95, check the seal by breathing out sharply.',
    'Lean forward and lift it off by the loops or straps. Leave an N95 on until you are outside the room.',
  ],
  'eye-protection': [
    'Set it so that it covers the front and sides of the eyes. Glasses are not enough.',
    'Lift it away by the arms or the band, without touching the front.',
  ],
};

function adviceFor(
  { id, formId, handHygiene }: Step,
  { ppeForms, ppeSteps }: Lists<'ppeForms' | 'ppeSteps'>,
  { handHygieneMinimumSeconds: least }: Settings,
): string | null {
  if (handHygiene)
    return `Rub every surface until dry, for at least ${least.Rub} seconds. If hands are visibly soiled, wash with soap for at least ${least.Wash}.`;
  const code = ppeSteps.codeOf(id);
  const [puttingOn = null, takingOff = null] = (code && advice[code]) ?? [];
  return ppeForms.is(formId, 'taking-off') ? takingOff : puttingOn;
}

export const ppeInformation = defineReport({
  name: 'ppe.information',
  summary: "The PPE Information sheet: the home's steps in order, with how to do each",
  right: ppeRights.read,
  route: { method: 'GET', path: '/api/ppe/information' },
  input: z.object({}),
  async run(_, { store }) {
    const [settings, { forms, steps }] = [await readSettings(store), await readChecklist(store)];
    const lists = await readLists(store, 'ppeForms', 'ppeSteps');
    return {
      title: 'PPE Information',
      details: [
        settings.organizationName,
        'The steps that an audit looks for, in order. Wear what the sign on the door asks for.',
      ],
      dateFormat: settings.dateFormat,
      tables: offered(forms).map((form) =>
        tableOf<[number, Step]>(
          form.displayText,
          [
            ['Step', ([at, step]) => `${at + 1}. ${step.displayText}`],
            ['How', ([, step]) => adviceFor(step, lists, settings)],
          ],
          [...stepsIn(offered(steps), form).entries()],
        ),
      ),
      notes: [
        'Put PPE on before going in, and take it off at the door, into a bin. Change it between residents.',
        'Treat the outside of everything as dirty. If a hand touches it, clean your hands before the next step.',
        'Gloves never replace hand hygiene. Where your own policy differs from this sheet, follow the policy.',
      ],
    };
  },
});
