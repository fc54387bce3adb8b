import { z } from 'zod';
import { defineQuery } from '../core/query';
import { tableOf, type Report } from '../core/report';
import { offered } from '../organization/pick-lists';
import { readSettings, type Settings } from '../organization/settings';
import { readChecklist, type Step } from './checklist';

/** By a word in the step's name, so that a home's own steps get advice too. */
const advice: [match: RegExp, puttingOn: string, takingOff: string][] = [
  [
    /glove/i,
    'Put them on last, and pull each over the cuff of the gown.',
    'Peel the first off by its outside and hold it. Slide a bare finger inside the second, and turn it inside out over the first.',
  ],
  [
    /gown/i,
    'Open at the back, covering neck to knees. Fasten it at the neck and the waist.',
    'Undo the ties. Roll it away from you, dirty side in, without shaking it.',
  ],
  [
    /mask|n95|respirator/i,
    'Cover nose and chin, and pinch the nose piece. With an N95, check the seal by breathing out sharply.',
    'Lean forward and lift it off by the loops or straps. Leave an N95 on until you are outside the room.',
  ],
  [
    /eye|goggle|shield/i,
    'Set it so that it covers the front and sides of the eyes. Glasses are not enough.',
    'Lift it away by the arms or the band, without touching the front.',
  ],
];

function adviceFor(
  { displayText, handHygiene }: Step,
  form: string,
  { handHygieneMinimumSeconds: least }: Settings,
): string | null {
  if (handHygiene)
    return `Rub every surface until dry, for at least ${least.Rub} seconds. If hands are visibly soiled, wash with soap for at least ${least.Wash}.`;
  const [, puttingOn = null, takingOff = null] = advice.find(([match]) => match.test(displayText)) ?? [];
  return /\boff\b|doff|remov/i.test(form) ? takingOff : puttingOn;
}

export const ppeInformation = defineQuery({
  name: 'ppe.information',
  summary: "The PPE Information sheet: the home's steps in order, with how to do each",
  right: 'ppe.read',
  route: { method: 'GET', path: '/api/ppe/information' },
  input: z.object({}),
  output: z.custom<Report>(),
  async run(_, { store }) {
    const [settings, { forms, steps }] = [await readSettings(store), await readChecklist(store)];
    return {
      title: 'PPE Information',
      details: [
        settings.organizationName,
        'The steps that an audit looks for, in order. Wear what the sign on the door asks for.',
      ],
      dateFormat: settings.dateFormat,
      charts: [],
      tables: offered(forms).map(({ id, displayText: form }) =>
        tableOf<[number, Step]>(
          form,
          [
            ['Step', ([at, step]) => `${at + 1}. ${step.displayText}`],
            ['How', ([, step]) => adviceFor(step, form, settings)],
          ],
          [
            ...offered(steps)
              .filter(({ formId }) => formId === id)
              .entries(),
          ],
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
