import type { Code } from '../../lists/define-list';
import { withEveryWord, type Patterns } from '../../lists/patterns';

export const procedureWords: Patterns<Code<'labProcedures'>> = {
  gdh: /^(?!.*(toxin|pcr)).*(\bgdh\b|glutamate dehydrogenase)/,
  // A positive could be either.
  unknown: /^(?!.*pcr)(?=.*toxin).*(\bgdh\b|glutamate dehydrogenase)/,
  'toxigenic-culture': /^(?=.*(?<!non ?)toxigenic).*cultur/,
  pcr: /\b(pcr|naat?|rna|dna)\b/,
  toxin: /toxin/,
  antigen: /\b(ag|antigens?)\b/,
  serology: /serolog|\b((?<!flu |influenza )ab|ig[gm]|antibod(y|ies))\b/,
  culture: /\bcult|identified|species|\bc (and )?s\b/,
  'point-of-care': /\bpoc\b|point of care/,
};

const SAMPLE = /specimen|sample|spec|cultures?|collect(ed|ion)|obtained|procedure|by|via|from|for|and|c|s|of|x?\d+|x/;
const URINE = /urine|urinary|bladder|random|first|morning|bag/;
const CATHETER = /indwelling|straight|intermittent|in|out|single|suprapubic/;
const isUrine = (method: RegExp, ...harmless: RegExp[]): Pick<RegExp, 'test'> => {
  const { understood } = withEveryWord({ understood: method }, SAMPLE, URINE, ...harmless);
  return { test: (words) => /\burin(e|ary)\b/.test(words) && Boolean(understood?.test(words)) };
};

/** Definitions rest on urine and blood, which a catheter's tip and a blood blister are not. */
export const sourceWords: Patterns<Code<'labSources'>> = {
  'urine-midstream': isUrine(/mid ?stream|void(ed)?|clean catch|msu/, /clean/),
  'urine-catheter': isUrine(/cath(eter\w*)?|foley/, CATHETER),
  urine: isUrine(/urine/, CATHETER, /catheter|condom|nephrostomy|urostomy|aspirate/),
  stool: /\b(stools?|fa?ec(es|al))\b/,
  ...withEveryWord(
    { blood: /blood/ },
    SAMPLE,
    /whole|venous|arterial|peripheral|central|line|picc|venipuncture|left|right|arm|set|bottle|(an)?aerobic/,
  ),
  sputum: /sputum/,
  wound: /wound|(?<!corneal |mouth |oral |gastric )ulcer/,
  skin: /\bskin\b|lesion|vesic(le|ular)|blister|\bnails?\b/,
};

export const resultWords = withEveryWord<Code<'labResults'>>(
  {
    'preliminary-positive': /preliminary positive/,
    'preliminary-negative': /preliminary negative/,
    'preliminary-indeterminate': /preliminary indeterminate/,
    positive: /positive|detected/,
    negative: /negative|not detected|no growth/,
    indeterminate: /indeterminate/,
  },
  /result|final|confirmed|by|lab|test|culture|pcr|poc|device/,
);
