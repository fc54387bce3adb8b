import type { TimeScale } from '../../time/calendar';
import type { ChartSeries, Dataset, Grouping } from '../chart-terms/description';

/** How people say each thing, as patterns over plain text. Within a table, the first to match takes the words. */

const BY =
  '(?:by|per|for each|for every|each|every|across|between|which|what|into|compare|comparing)(?: (?:the|our|all|each|different|individual))*';

export const timeScales: Record<TimeScale, string> = {
  day: `daily|day (?:by|to|over) day|${BY} days?(?! of)`,
  week: `weekly|wkly|week (?:by|to|over) week|${BY} (?:weeks?|wks?)|(?:in|to|use) weeks`,
  month: `monthly|month (?:by|to|over) month|${BY} (?:months?|mths?|mo)|(?:in|to|use) months`,
  quarter: `quarterly|qtrly|quarter (?:by|to|over) quarter|${BY} (?:quarters?|qtrs?)|(?:in|to|use) quarters`,
  year: `yearly|annual(?:ly)?|year (?:by|to|over) year|${BY} (?:years?|yrs?)|(?:in|to|use) years`,
};

const groupNouns: Record<Exclude<Grouping, 'individualType'>, string> = {
  class: '(?:(?:drug|antibiotic|abx|medication|med) )?(?:class(?:es)?|famil(?:y|ies))',
  workerType:
    '(?:(?:worker|staff|hcw|job|employee) (?:types?|roles?|groups?|categor(?:y|ies)|titles?)|types? of (?:workers?|staff)|workers?|hcws?|roles?|jobs?|disciplines?|professions?|departments?)',
  infectionType: '(?:(?:infection |site )?sub ?types?|site types?)',
  infectionSite:
    '(?:(?:infection|body|outbreak) (?:sites?|types?)|(?:sites?|types?|kinds?) of (?:infections?|outbreaks?)|sites?|types?|kinds?|infection)',
  organism: '(?:organisms?|bugs?|pathogens?|germs?|bacteria|virus(?:es)?)',
  unit: '(?:units?|floors?|wings?|wards?|home areas?|neighbou?rhoods?)',
  facility: '(?:facilit(?:y|ies)|homes?|buildings?|locations?)',
  medication: '(?:medications?|drugs?|meds?|antibiotics?|abx|agents?)',
  provider: '(?:providers?|prescribers?|doctors?|docs?|physicians?|mds?)',
  moment: '(?:(?:4|5|four|five) )?(?:moments?|indications?)',
};

const [RESIDENTS, STAFF] = ['(?:residents?|res|clients?|patients?)', '(?:staff|employees?)'];
const AGAINST = '(?:cases )?(?:vs|versus|and|against|v|from|or|compared (?:to|with)|to|with)';

const groupedBy = (noun: string): string =>
  `(?:${BY}|(?:split|separate)(?: out)?(?: the)?) (?:(?:two|both) )?${noun}|${noun} (?:by ${noun}|break ?down|comparison|split|side by side|separately|wise)`;

export const groupings = {
  individualType: `${RESIDENTS} ${AGAINST} ${STAFF}|${STAFF} ${AGAINST} ${RESIDENTS}|by (?:individual|person) type`,
  ...Object.fromEntries(Object.entries(groupNouns).map(([grouping, noun]) => [grouping, groupedBy(noun)])),
  provider: `${BY} ${groupNouns.provider}|${groupNouns.provider} break ?down|whos? (?:is )?(?:prescrib|order)\\w+`,
  infectionSite: `${groupedBy(groupNouns.infectionSite)}|(?<!all (?:the )?)(?:infection (?:types|sites)|(?:types|kinds) of infections?)`,
} as Record<Grouping, string>;

export const NO_GROUPING =
  'no (?:group\\w*|break ?down|split)|ungroup\\w*|(?:remove|drop|without|clear) (?:the )?(?:group\\w*|break ?down|split)|(?:all )?combined?|all together';
export const ALL_PLACES =
  '(?:all|every|both) (?:the |our )?(?:units|floors|facilities|homes|buildings)|everywhere|(?:whole|entire) (?:home|building|facility)';
export const ALL_KINDS = '(?:all|any|every) (?:the )?(?:infection )?(?:sites?|types?|organisms?|bugs?)';
export const EVERYTHING = 'everything(?! but)|all of (?:it|them)';
export const EVERYONE = `every(?:one|body)|both ${RESIDENTS} and ${STAFF}|both ${STAFF} and ${RESIDENTS}`;
export const CLEARING =
  '(?:clear|reset|remove|drop|no|without)(?: (?:all|the|my|those|any))* filters?|reset|start (?:over|again|fresh)|new question|unfiltered';

export const chartTypes: Record<ChartSeries['chartType'], string> = {
  pie: 'pie|donut|doughnut|circle',
  line: '(?:trend ?)?lines?|linegraph|curve',
  column: 'columns?|bars?|histogram',
};

/** "Instead of columns" asks for no columns. */
export const NOT_THAT =
  '(?:instead of|rather than|not|no more|dont (?:like|want)|hate|from)(?: (?:the|a|as|by|just|raw|these))* (?:columns?|bars?|lines?|pie|counts?|numbers|rates?|months?|monthly|weeks?|weekly|cases|staff|residents)|(?:the )?(?:columns|bars) (?:are|to|into|for)';

export const PER_DAYS =
  '(?:per|a) (?:1000|1k|thousand)(?: (?:resident|res|patient|bed))?(?: days?| rds?)?|per resident days?';
export const RATE = 'rates?|normali[sz]ed?';
export const INCIDENCE = 'incidence';
export const PREVALENCE = 'prevalence';
export const COURSES = 'prescriptions?|rxs?|scripts?|starts|courses';
export const DAYS =
  'days? (?:of|on) (?:therapy|treatment|antibiotics?|abx)|(?:therapy|treatment|antibiotic|abx) days|dots?';
export const COUNT = 'counts?|raw numbers|number of|how many';

/** "With a catheter" and "without a catheter" name types of case. */
const CATHETER = '(?<!with(?:out)? (?:a )?)(?:(?:indwelling|urinary|urethral|foley) )*(?:catheters?|caths?|foleys?)';
export const PER_CATHETER_DAYS = `(?:per|a)(?: (?:1000|1k|thousand))? (?:${CATHETER}|device) days?`;
export const CAUTIS = `(?:cautis?|ca s?utis?|${CATHETER} (?:associated|related)(?: (?:utis?|urinary tract))?|${CATHETER} (?:utis?|infections?))(?: (?:infections?|cases?))?`;
export const CATHETER_DAYS = `(?:${CATHETER}|device) days?`;
export const UTILISATION = `(?:(?:${CATHETER}|device) (?:utili[sz]ation|use|usage|prevalence)|(?<!(?:antibiotic|antimicrobial|abx|drug|medication) )utili[sz]ation)(?: (?:ratios?|rates?))?`;

export const ANTIBIOTICS = 'antibiotics?|abx|atb|antibacterials?';

export const datasets: Record<Dataset, string> = {
  handHygiene:
    'hand ?(?:hygiene|washing|wash|cleaning|sanitizing|audits?)|hh|(?:wash|clean)\\w* (?:their )?hands|compliance',
  catheters: CATHETER,
  outbreaks: 'outbreaks?|obs?',
  treatments:
    'treatments?|medications?|meds|drugs?|antimicrobials?|antivirals|prescri(?:ptions?|bing|bed?)|rxs?|scripts?|starts|courses|stewardship',
  cases: 'cases?|infections?|illness(?:es)?|sick|ill',
};

export const ADDING =
  'add|also|overlay|alongside|plus|as well|too|next to|beside|on top|second series|side by side with|compare (?:it|this|that|these)? ?(?:with|to|against)|against|throw in|include';

/** The words that say how a request stands to the last. With none, one that names its subject is a new question. */
export const stances = {
  within: 'those|these|them|(?:of|within) (?:that|this)',
  adding: ADDING,
  new: '(?:all|every)(?: (?:of|the|our))* (?:infections?|cases?|outbreaks?|medications?|drugs?|meds|treatments?|prescriptions?|antibiotics?)(?! (?:sites?|types?))',
  only: 'only|just|narrow\\w*|filter\\w*|limit\\w*|restrict\\w*|focus',
  instead: '(?:what|how) about|instead|rather|same|(?:make|show|do|draw|redo) (?:it|that|this)|switch|swap|change|keep',
};

/** Words that can stand between two subjects. */
export const BESIDE = 'and|or|vs|versus|against|alongside|plus|next to|compared (?:to|with)';

export const whos = { Staff: `${STAFF}|workers`, Client: RESIDENTS };

/** Words that can only mean leaving something out. */
const EXCLUDING =
  'without|exclud\\w+|except|other than|apart from|aside from|besides|(?:leav|tak)(?:e|ing) (?:out|off|away)|filter out|get rid of|drop|remov(?:e|ing)|hide|ignor(?:e|ing)|omit\\w*|skip|minus|(?:all|everything|anything) but';
const SHOWING = '(?:show(?:ing)?(?: me)?|includ(?:e|ing)|count(?:ing)?|want(?: to see)?|need|care about)';
export const LEAVING_OUT = `${EXCLUDING}|(?:dont|not|never|stop) ${SHOWING}|no more|no|non|neither|not(?! (?:yet )?confirmed)`;
export const PUTTING_BACK = '(?:bring|put|add)(?: back)?|includ(?:e|ing)';
/** In what is left of a request, these show that something was not wanted, and it is not known what. */
export const UNMET_EXCLUSION = `\\b(?:${EXCLUDING}|removed|hidden|left out|not included|undo|revert)\\b|\\b(?:${LEAVING_OUT}|nothing)(?: (?:the|any|those|on|in|at|for|from|during))* ·|\\b(?:leave|take|keep|filter) .*· (?:\\w+ )?(?:out|off|away)\\b`;
export const ZOOM_OUT =
  'zoom(?: back)? out(?! to)(?: (?:more|further|a bit|a little))?|widen(?: the)?(?: dates?)?(?: range)?';
export const certainties = {
  suspected: 'suspect(?:ed)?|unconfirmed|not (?:yet )?confirmed|probable',
  confirmed: '(?:lab )?confirmed',
};

/** A request that holds one of these is for something that no chart here can do. */
export const BEYOND_A_CHART =
  'e ?mail|print|export|download|fax|send|delete|remind\\w*|predict\\w*|forecast\\w*|next (?:week|month|quarter|year)|tomorrow|why|acquired|hais?|dos(?:es?|age)|names?|who|scatter\\w*|heat ?map|map|3d|(?:by|per) (?:shifts?|rooms?|age\\w*|gender|sex|hours?|symptoms?)';

/** Words that carry no part of a request. */
export const FILLER = new Set(
  `a about across actually add again all already also am an and any anything are as at back be been better break breakdown broken but by can cant change chart charts check
  compare compared comparing comparison could data dates day days did display do does doing done dont down draw each easier filter flip focus for from get gimme give go going good got graph graphs great
  group grouped had has have having hello help hey hi how hows i id ill im in infections instead interested into is it its ive just keep kindly know last let lets like limit look looking looks lot make many me mind more most much
  new people folks start clear filters latest recent whole entire report picture rundown summary maybe quickly percentage proportion share among
  my narrow need needs nice no not now number numbers of ok okay on one ones only or our out over overall past per percent period plot please pls plz prefer pull put quick range rather read really restrict run same say see seeing separate
  separately set show showing shown side so some sorry split stuff swap switch take tell than thank thanks that thats the their them then there these thing things think this those thx time to total totals trend trending trends try turn ty u unit units up us usage use used using
  versus view vs want wanted wants was we were weve what whats when where which while will wing floor with would you your zoom`.split(
    /\s+/,
  ),
);
