import { spelled } from '../lists/default-entries';
import { defineList, listsUnder, type Code, type CodeIn } from '../lists/define-list';
import { onlyOneToFit } from '../lists/patterns';
import type { Region } from '../settings/regions';

declare module '../lists/define-list' {
  interface ListCodes {
    ppeForms: CodeIn<typeof ppeForms>;
    ppeSteps: CodeIn<typeof ppeSteps>;
    auditTypes: string;
  }
}

const ppeForms = { listed: { 'putting-on': 'Putting on', 'taking-off': 'Taking off' } };
const formWords = { 'taking-off': /\boff\b|doff|remov/, 'putting-on': /\bput(ting)? on\b|\bdon(ning)?\b/ };

const formList = defineList({
  name: 'ppeForms',
  title: 'PPE forms',
  one: 'a PPE form',
  about: 'Give each form its steps under “PPE steps”.',
  codes: ppeForms,
  readName: (text) => onlyOneToFit(formWords, text),
  lastBuiltIn: 2,
});

const ppeSteps = {
  listed: {
    'hand-hygiene': 'Hand hygiene',
    gown: 'Gown',
    mask: 'Mask or N95',
    'eye-protection': 'Eye protection',
    gloves: 'Gloves',
  },
};
const stepWords = { gloves: /glove/, gown: /gown/, mask: /mask|n95|respirator/, 'eye-protection': /eye|goggle|shield/ };

type Step = [code: Code<'ppeSteps'>, displayText?: string];

const puttingOn: Step[] = [['hand-hygiene'], ['gown'], ['mask'], ['eye-protection'], ['gloves']];
const last: Step = ['hand-hygiene', 'Final hand hygiene'];
const takingOff: Record<Region, Step[]> = {
  Ontario: [['gloves'], ['gown'], ['hand-hygiene', 'Hand hygiene after gown'], ['eye-protection'], ['mask'], last],
  US: [['gloves'], ['eye-protection'], ['gown'], ['mask'], last],
};

const stepList = defineList({
  name: 'ppeSteps',
  title: 'PPE steps',
  one: 'a step',
  about: 'In the order that they should be done.',
  details: ['formId', 'handHygiene'],
  within: { list: 'ppeForms', field: 'formId', label: 'PPE form' },
  codes: ppeSteps,
  defaults: (region) =>
    [puttingOn, takingOff[region]].flatMap((steps, index) =>
      steps.map(([code, displayText = ppeSteps.listed[code]]) => ({
        code,
        displayText,
        formId: index + 1,
        handHygiene: code === 'hand-hygiene',
      })),
    ),
  readName: (text) => onlyOneToFit(stepWords, text),
});

const auditTypeList = defineList({
  name: 'auditTypes',
  title: 'PPE audit types',
  one: 'an audit type',
  defaults: () => ['Routine', 'Outbreak', 'Training', 'Follow-up'].map(spelled),
  lastBuiltIn: 4,
});

export const contributions = listsUnder('Audits', 70, [formList, stepList, auditTypeList]);
