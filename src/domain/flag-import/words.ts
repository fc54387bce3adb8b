import { wordsOf } from '../core/labels';
import type { deviceLabels, Flag } from '../people/flags';

/** What homes write, in English and French, as patterns for all of a cell's lower-case words with no accents or apostrophes. */

function readerOf<Code extends string>(
  patterns: Record<Code, string>,
  noise?: RegExp,
): (text?: string) => Code | undefined {
  const all = (Object.keys(patterns) as Code[]).map((code) => ({ code, whole: new RegExp(`^(?:${patterns[code]})$`) }));
  return (text = '') => {
    if (text.includes('?')) return undefined;
    const words = noise ? wordsOf(wordsOf(text).replace(noise, ' ')) : wordsOf(text);
    return all.find(({ whole }) => whole.test(words))?.code;
  };
}

export const CARRIAGE = {
  colonised: 'coloni[sz](?:ed|ation|ee?)|carrier|carriage|porteu(?:r|se)|portage',
  infected: '(?:active )?infect(?:ed|ion|ee?)',
};

/** A list's "Status" may be the flag's, a carrier's, or the resident's own. */
export const readStatus = readerOf({
  colonised: `c|col|${CARRIAGE.colonised}`,
  infected: `i|inf|${CARRIAGE.infected}`,
  ended:
    'ended|cleared|resolved|inactive|de ?flagged|removed|discontinued|d ?c d|out|healed|closed|retiree?|cessee?|levee?|guerie?|fermee?|inacti(?:f|ve)|terminee?',
  standing:
    'active|current|ongoing|open|positive|flagged|new|in|in place|in situ|present|healing|improving|stable|unchanged|worsening|deteriorating|actif|en cours|en place|positif|discharged|deceased|transferred|on leave|in hospital|decedee?',
});

export const readResult = readerOf({
  positive: 'pos|positi(?:ve|f)|detected|detecte',
  negative: 'neg|negati(?:ve|f)|not detected|no growth|non detecte',
});

export const readAcquired = readerOf<NonNullable<Flag['acquired']>>(
  {
    here: '(?:this|our) (?:home|facility)|here|house|facility|nosocomiale?|ici|(?:cet )?etablissement',
    hospital: 'hospital|acute care|l?hopital|centre hospitalier',
    otherHome:
      '(?:an)?other (?:home|facility|ltc(?: home| facility)?|nursing home)|autre (?:etablissement|foyer|chsld)',
    community: 'community|communaute|communautaire',
    unknown: 'unknown|not known|unk|undetermined|inconnue?|indeterminee?',
  },
  /\b(?:acquired|acquise?|in|at|the|a|l|la|en|dans|un)\b/g,
);

/** Sizes, sides and makes, which do not say what a device is. */
const OF_ANY_DEVICE =
  /\b(?:(?:size |no )?\d+(?: \d)? ?(?:fr|french|f|ch|ml|cc|mm|way|voies?)?|balloon|ballonnet|silicone|latex|coude|(?:single|double|dual|triple) lumen|left|right|[lr]t?|arm|chest|gauche|droite?|(?:un)?cuffed|long term|short term|chronic|permanent|temporary|with|de|d|a|par)\b/g;

const CATHETER = '(?:catheter|cath|sonde)';
const URETHRAL = '(?:foley|urethral|uretrale?|iuc|idc|iduc)';
const URINARY = '(?:indwelling|urinary|bladder|urinaire|vesicale|demeure)';
const anyOrder = (needed: string, optional: string): string =>
  `(?:${optional} )*${needed}(?: (?:${needed}|${optional}))*`;

type Device = keyof typeof deviceLabels;

/** `urinary` does not say which way a catheter goes in, and `none` is known to be no device that is kept here. */
export const readDevice = readerOf<Device | 'urinary' | 'none' | 'unsaid'>(
  {
    unsaid: '',
    urinary: `indwelling|${anyOrder(CATHETER, URINARY)}`,
    catheter: anyOrder(URETHRAL, `(?:${URINARY}|${CATHETER})`),
    suprapubic: anyOrder(
      '(?:supra ?pubic(?: foley)?|spc|spt|s ?p|sus ?pubien(?:ne)?|cystostom(?:y|ie))',
      `(?:${URINARY}|${CATHETER}|tube)`,
    ),
    centralLine: anyOrder(
      '(?:central|centrale|picc|cvc|cvad|cvl|ccip|cvcip|vvc|hickman|broviac|port ?(?:a )?cath|implanted port|chambre implantable|perm ?a?cath|(?:ha?emo)?dialysis (?:catheter|line))',
      '(?:line|catheter|venous|access|device|iv|tunnell?ed|peripherally inserted|voie|veineu(?:x|se))',
    ),
    feedingTube: `${anyOrder('(?:peg|pej|peg j|gastrostom(?:y|ie)|jejunostom(?:y|ie)|naso ?gastri(?:c|que)|ngt?|tng|sng|(?:g|j|g ?j|n ?j|feeding|enteral) ?tube|tube feed(?:s|ing)?|gavage)', '(?:tube|feeding|button|sonde)')}|sonde dalimentation`,
    tracheostomy: anyOrder('(?:trach|trache|tracheo|tracheostom(?:y|ie)|tracheotom(?:y|ie))', '(?:tube|canule)'),
    none: `none|no device|aucune?|${anyOrder(
      '(?:peripheral|peripherique|piv|pivc|saline lock|midline|condom|texas|external|externe|purewick|in (?:and )?out|intermittente?|straight|self|cic|(?:col|ile|ur|nephr)?ostomy|(?:col|ile|ur|nephr)ostomie|butterfly|subcutaneous)',
      `(?:${CATHETER}|urinary|iv|line|tube|venous|veineux|catheteri[sz]ation|catheterisme)`,
    )}`,
  },
  OF_ANY_DEVICE,
);

const SORE = '(?:ulcer|injury|sore|wound|ulcere|plaie|lesion)';

/** `none` is no chronic wound. */
export const readWound = readerOf<NonNullable<Flag['woundType']> | 'none'>(
  {
    pressure: anyOrder('(?:pressure|pression|decubitus|bed ?sore|escarre|pu|pi|dti|deep tissue)', SORE),
    diabetic: anyOrder('(?:diabetic|diabetique|dfu)', `(?:${SORE}|foot|pied|neuropathic)`),
    venous: anyOrder('(?:venous|stasis|veineux|vlu)', `(?:${SORE}|leg)`),
    surgical: anyOrder(
      '(?:surgical|chirurgicale|dehisced|dehiscence)',
      `(?:${SORE}|unhealed|non healing|open|incision)`,
    ),
    other: anyOrder('(?:other|autre|chronic|chronique|arterial|arteriel|ischa?emic|malignant)', SORE),
    none: 'none|aucune|skin tear|dechirure cutanee|abrasion|laceration|bruise|rash|masd|iad',
  },
  /\b(?:(?:stage|stade|category|grade) (?:[1-4]|i{1,3}|iv|x)|unstageable|de|du)\b/g,
);
