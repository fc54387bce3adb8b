import type { Code } from '../../lists/define-list';

/** Codes, each with words of the table of phrases that mean the same. */

export const snomedResults = new Map(
  Object.entries({
    260373001: 'detected',
    10828004: 'positive',
    11214006: 'reactive',
    52101004: 'present',
    260415000: 'not detected',
    260385009: 'negative',
    131194007: 'not reactive',
    2667000: 'absent',
    264868006: 'no growth',
    264887000: 'not isolated',
    419984006: 'inconclusive',
    82334004: 'indeterminate',
    42425007: 'equivocal',
    455371000124106: 'invalid',
    125154007: 'unsatisfactory',
    373121007: 'not done',
    720735008: 'presumptive positive',
    415684004: 'suspected',
    131196009: 'susceptible',
    30714006: 'resistant',
    373066001: 'yes',
    373067005: 'no',
  }),
);

export const loincTests = new Map(
  Object.entries({
    '600-7': 'blood culture',
    '624-7': 'sputum culture',
    '625-4': 'stool culture',
    '626-2': 'throat culture',
    '630-4': 'urine culture',
    '634-6': 'aerobic culture',
    '635-3': 'anaerobic culture',
    '6462-6': 'wound culture',
    '6463-4': 'culture',
    '11475-1': 'culture',
    '564-5': 'colony count',
    '19090-0': 'colony count',
    '664-3': 'gram stain',
    '29576-6': 'susceptibility panel',
    '50545-3': 'susceptibility panel',
    '48767-8': 'comment',
    '31208-2': 'specimen source',
    '94309-2': 'sars cov 2 pcr',
    '94500-6': 'sars cov 2 pcr',
    '94558-4': 'sars cov 2 antigen',
    '97097-0': 'sars cov 2 antigen',
    '92142-9': 'influenza a pcr',
    '85477-8': 'influenza a pcr',
    '80382-5': 'influenza a antigen',
    '92141-1': 'influenza b pcr',
    '85478-6': 'influenza b pcr',
    '80383-3': 'influenza b antigen',
    '92131-2': 'rsv pcr',
    '85479-4': 'rsv pcr',
    '54067-4': 'c difficile pcr',
    '34713-8': 'c difficile toxin',
    '13317-3': 'mrsa culture',
    '35492-8': 'mrsa pcr',
    '13316-5': 'vre culture',
    '6984-9': 'esbl',
    '86930-5': 'carbapenemase',
    '185-9': 'ciprofloxacin',
    '18906-8': 'ciprofloxacin',
  }),
);

/** HL7's table 0078. */
export const outcomeFlags = new Map<string, 'positive' | 'negative' | 'indeterminate'>([
  ['POS', 'positive'],
  ['DET', 'positive'],
  ['RR', 'positive'],
  ['WR', 'positive'],
  ['NEG', 'negative'],
  ['ND', 'negative'],
  ['NR', 'negative'],
  ['IND', 'indeterminate'],
]);

/** HL7's tables 0070 and 0487, and SNOMED CT. */
const specimensBySource: Partial<Record<Code<'labSources'>, string>> = {
  urine: 'UR 122575003',
  'urine-midstream': 'URC URINM 258574006 122880004',
  'urine-catheter': 'URT URINC 122565001',
  blood: 'BLD BLDA BLDV WB 119297000',
  stool: 'STL 119339001',
  sputum: 'SPT SPTC SPTT 119334006',
  wound: 'WND WNDA WNDD WNDE 119365002 258531008',
  skin: 'SKN',
  throat: 'THRT 258529004',
  nasal: 'NOS 445297001 697989009',
  nasopharyngeal: '258500001',
  rectal: '258528007',
  eye: 'EYE CNJT',
  ear: 'EAR',
};

export const specimenCodes = new Map(
  Object.entries(specimensBySource).flatMap(([source, codes]) =>
    codes.split(' ').map((code) => [code, source as Code<'labSources'>] as const),
  ),
);
