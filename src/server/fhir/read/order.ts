import { routeIn } from '../../../domain/list-matching/entries';
import type { List } from '../../../domain/lists/list';
import { daysBetween, earlier } from '../../../domain/time/calendar';
import type { Resource } from '../client/client';
import {
  clipped,
  codesIn,
  dayOf,
  factsOf,
  flag,
  maybe,
  namesIn,
  parsed,
  reference,
  text,
  wordsIn,
  type Concept,
} from '../client/elements';
import type { Drug } from './drug';
import type { Clock } from './patient';
import { ENTERED_IN_ERROR, HELD_UNSTARTED, type Reading } from './reading';
import { scheduleOf, scheduleSchema, startOf } from './schedule';
import { frequencyOf, Unclear, type Span } from './timing';

const orderSchema = scheduleSchema.extend({
  meta: maybe({ lastUpdated: text }),
  status: text,
  intent: text,
  doNotPerform: flag,
  requester: reference,
});

export interface Days {
  startDate: string | undefined;
  endDate: string | null;
  /** Only where some days between the two have no dose. */
  daysOfTherapy: number | null;
}

export interface Course extends Days {
  details: NonNullable<Drug['fields']> & Partial<Record<'dosage' | 'frequency' | 'route' | 'provider', string>>;
  /** What it prescribes, where that could be worked out. */
  schedule?: Span;
  /** Of an order that is over or on hold: no dose was given after this day. */
  latest?: string;
  /** The same, where its other days are in doubt too. */
  overBy?: string | undefined;
  /** With a doubt: these days count while they wait to be confirmed. */
  countsMeanwhile?: boolean;
  status: string | undefined;
  /** The day on which the records system last changed it. */
  changed: string | undefined;
}

/** An order's last change when it was first seen over or on hold. A later edit there does not move the stop. */
export interface Ended {
  status: unknown;
  changed: string | undefined;
}

interface Setting {
  clock: Clock;
  routes: List<'routes'>;
  ended: Ended | undefined;
}

const NEVER_GIVEN = new Map<unknown, string>([
  ['entered-in-error', ENTERED_IN_ERROR],
  ['cancelled', 'Cancelled'],
  ['draft', 'Still a draft'],
]);
const NOT_AN_ORDER = new Set<unknown>(['proposal', 'plan', 'option']);
const ORDERS = new Set<unknown>(['order', 'original-order', 'reflex-order', 'filler-order', 'instance-order']);
const ENDINGS = new Map<unknown, string>([
  ['completed', 'was completed'],
  ['stopped', 'was stopped'],
  ['on-hold', 'was put on hold'],
]);

const SNOMED_ROUTES = {
  oral: '26643006',
  intravenous: '47625008',
  intramuscular: '78421000',
  subcutaneous: '34206005',
  topical: '6064005',
  eye: '54485002',
  ear: '10547007',
  inhaled: '447694001',
  rectal: '37161004',
  vaginal: '16857009',
};

function routeOf(route: Concept, product: string, routes: List<'routes'>): string | undefined {
  const codes = codesIn(route, 'http://snomed.info/sct');
  const coded = (Object.keys(SNOMED_ROUTES) as (keyof typeof SNOMED_ROUTES)[]).find((each) =>
    codes.includes(SNOMED_ROUTES[each]),
  );
  if (coded) return routes.labelFor(coded);
  return routeIn(routes, namesIn(route).join(' ')) ?? wordsIn(route) ?? routeIn(routes, product);
}

/** The part of a schedule from one day to another. */
export function daysWithin(schedule: Span, startDate: string, endDate = schedule.last): Days {
  if (!endDate) return { startDate, endDate: null, daysOfTherapy: null };
  const given = schedule.days.filter((day) => day >= startDate && day <= endDate).length;
  const hasGaps = schedule.last && given < daysBetween(startDate, endDate) + 1;
  return { startDate, endDate, daysOfTherapy: hasGaps ? given : null };
}

/** The rule by which an order was certainly never given. */
export function neverGiven({ status, intent, doNotPerform }: Resource): string | undefined {
  if (doNotPerform === true) return 'An order not to give it';
  return NEVER_GIVEN.get(status) ?? (NOT_AN_ORDER.has(intent) ? 'Planned or proposed, not ordered' : undefined);
}

export function readOrder(resource: Resource, drug: Drug, { clock, routes, ended }: Setting): Reading<Course> {
  const { value: order, doubt: modifier } = parsed(orderSchema, resource);
  if (!order) return { title: drug.name, facts: factsOf({ Drug: drug.product }), doubt: modifier };
  const { status, intent, dosageInstruction: steps } = order;
  const about = {
    title: drug.name,
    facts: factsOf({
      Drug: drug.product,
      Status: status,
      Directions: steps.flatMap((step) => step.text ?? step.patientInstruction ?? []).join('; '),
      Ordered: order.authoredOn,
      Starts: steps[0]?.timing?.repeat?.boundsPeriod?.start,
      Ends: steps.at(-1)?.timing?.repeat?.boundsPeriod?.end,
    }),
  };
  if (!drug.fields) return { ...about, doubt: drug.doubt };

  let schedule: Span | undefined, frequency: string | undefined, unclear: string | undefined;
  try {
    frequency = frequencyOf(steps[0]?.timing);
    schedule = scheduleOf(order, clock);
  } catch (error) {
    if (!(error instanceof Unclear)) throw error;
    unclear = error.message;
  }
  const dose = steps[0]?.doseAndRate[0]?.doseQuantity;
  const changed = (ended?.status === status ? ended?.changed : undefined) ?? dayOf(order.meta?.lastUpdated, clock.zone);
  const course: Course = {
    details: {
      ...drug.fields,
      dosage: dose?.value ? clipped(`${dose.value} ${dose.unit ?? dose.code ?? ''}`) : undefined,
      frequency,
      route: routeOf(steps[0]?.route, drug.product, routes),
      provider: clipped(order.requester?.display),
    },
    startDate: startOf(order, clock.zone),
    endDate: null,
    daysOfTherapy: null,
    ...(schedule && { schedule, ...daysWithin(schedule, schedule.first) }),
    status,
    changed,
  };
  const ending = ENDINGS.get(status);
  const doubt =
    modifier ||
    drug.doubt ||
    (!ORDERS.has(intent) && 'It does not say whether it is an order or only a plan.') ||
    (!ending && status !== 'active' && 'Its status does not say whether it was given.') ||
    unclear;

  // R4 has no date for a stop or a hold. It cannot lie after the order's last change.
  const latest = earlier(changed ?? clock.today, clock.today);
  if (doubt || !schedule || !ending) return { ...about, record: { ...course, overBy: ending && latest }, doubt };
  if (latest < schedule.first) return { setAside: status === 'on-hold' ? HELD_UNSTARTED : 'Ended before it began' };
  const { last } = schedule;
  // A stop may have come at any time in a planned length, but an end date that had been reached is the system's word.
  const statesEnd = status === 'stopped' && changed && steps.at(-1)?.timing?.repeat?.boundsPeriod?.end;
  if (last && last <= latest && (status === 'completed' || statesEnd || last === schedule.first))
    return { ...about, record: course, doubt: undefined };
  const lastPossible = earlier(last ?? latest, latest);
  const countsMeanwhile = Boolean(changed && last && changed <= earlier(last, clock.today));
  return {
    ...about,
    record: { ...course, ...daysWithin(schedule, schedule.first, lastPossible), latest: lastPossible, countsMeanwhile },
    doubt: `It ${ending}, and the records system does not say on which day.`,
  };
}
