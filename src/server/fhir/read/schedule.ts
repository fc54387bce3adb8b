import { z } from 'zod';
import { groupBy } from '../../../domain/core/group-by';
import { addDays, daysBetween, earlier, later } from '../../../domain/time/calendar';
import { concept, dayOf, flag, list, maybe, number, period, quantity, text } from '../client/elements';
import type { Clock } from './patient';
import { saysHowOften, spanOf, timingSchema, Unclear, type Span } from './timing';

const MOST_STEPS = 20;

export const scheduleSchema = z.object({
  authoredOn: text,
  dosageInstruction: list({
    sequence: number,
    text,
    patientInstruction: text,
    additionalInstruction: list({ text, coding: list({ display: text }) }),
    asNeededBoolean: flag,
    asNeededCodeableConcept: concept,
    route: concept,
    timing: timingSchema,
    doseAndRate: list({ doseQuantity: quantity }),
  }),
  dispenseRequest: maybe({
    expectedSupplyDuration: quantity,
    quantity,
    numberOfRepeatsAllowed: number,
    validityPeriod: period,
  }),
});

type Order = z.infer<typeof scheduleSchema>;
type Step = Order['dosageInstruction'][number];

/** These never give a number. They only show that the words say something that the coded parts do not. */
const SAYS_AS_NEEDED = /\b(prn|(as|if|when) (needed|required)|au besoin)\b/i;
const SAYS_LENGTH =
  /\b(\d{1,3}|one|two|three|four|five|six|seven|eight|nine|ten|\w{3,5}teen|(for|pour|pendant) \w{1,8})[ -]?(days?|doses?|weeks?|months?|jours?|semaines?|mois)\b|\b\d{1,3} ?(d|j|wks?)\b|\b\d\d?\/(7|52)\b|\bx ?\d|\b(stat|single dose|one[ -]time|until|jusqu)|\bonce\b(?! (a|per|daily|every|each|nightly|at|in)\b)/i;
const SAYS_NOT_DAILY =
  /\b(every (other|second|\d{1,2}) (days?|weeks?)|alternate days|weekly|monthly|(a|per|par) (week|month|semaine|mois)|\d ?x ?\/ ?(week|wk|sem)|q ?(48|72) ?h|q ?[2-7] ?d(ays)?|qod|m\W?w\W?f|mon\W+(wed|thu)|tues?\W+(thu|thurs|fri)|(mon|tues|wednes|thurs|fri|satur|sun)days?)\b/i;

function wordsOfStep({ text: words, timing, patientInstruction, additionalInstruction }: Step): string {
  const added = additionalInstruction.map((each) => each.text ?? each.coding[0]?.display);
  return [words, timing?.code?.text, patientInstruction, ...added].join(' ');
}

/** Instructions with one sequence number run together, and the next number follows them. */
function spansOf(order: Order, zone: string): Span[] {
  const { dosageInstruction: steps, dispenseRequest: dispensing } = order;
  let from = dayOf(order.authoredOn, zone);
  if (steps.length <= 1) {
    // With refills, one supply is not the whole course.
    const supply = dispensing?.numberOfRepeatsAllowed ? undefined : dispensing?.expectedSupplyDuration;
    return [spanOf(steps[0]?.timing, from, zone, supply)];
  }
  const isDated = ({ timing }: Step): boolean => Boolean(timing?.repeat?.boundsPeriod?.start ?? timing?.event[0]);
  const turns = groupBy(
    steps.toSorted((a, b) => (a.sequence ?? 0) - (b.sequence ?? 0)),
    ({ sequence }) => sequence ?? 0,
  );
  const spans: Span[] = [];
  for (const together of turns.values()) {
    const theirs = together.map(({ timing }) => spanOf(timing, from, zone));
    const isUnordered = together.some((step) => step.sequence === undefined && !isDated(step));
    if (isUnordered && theirs.some(({ last }) => last))
      throw new Unclear('It has several instructions, and does not say whether they follow one another.');
    spans.push(...theirs);
    from = theirs.every(({ last }) => last) ? addDays(theirs.map(({ last = '' }) => last).reduce(later), 1) : undefined;
  }
  return spans;
}

/** The days that an order prescribes, whatever its status. It throws `Unclear`. */
export function scheduleOf(order: Order, { zone, today }: Clock): Span {
  const { dosageInstruction: steps, dispenseRequest: dispensing } = order;
  if (steps.length > MOST_STEPS) throw new Unclear(`It has over ${MOST_STEPS} instructions.`);
  for (const step of steps) {
    if (step.asNeededCodeableConcept || (step.asNeededBoolean ?? SAYS_AS_NEEDED.test(wordsOfStep(step))))
      throw new Unclear('It is given only as needed, and an order does not say on which days it was.');
    if (!saysHowOften(step.timing) && SAYS_NOT_DAILY.test(wordsOfStep(step)))
      throw new Unclear('Only its words say on which days it is given.');
  }
  const spans = spansOf(order, zone);
  const first = spans.map((span) => span.first).reduce(earlier);
  const days = [...new Set(spans.flatMap((span) => span.days))].toSorted();
  const [openFrom] = spans.flatMap((span) => (span.last ? [] : span.first)).toSorted();
  if (!openFrom) return { first, last: spans.map(({ last = '' }) => last).reduce(later), days };

  if (days.filter((day) => day < openFrom).length < daysBetween(first, openFrom))
    throw new Unclear('It has a gap and no end, so its days cannot be counted.');
  const hasExpired = (dayOf(dispensing?.validityPeriod?.end, zone) ?? today) < today;
  const openSteps = steps.filter(({ timing }) => !timing?.repeat?.count && !timing?.repeat?.boundsDuration);
  if (
    dispensing?.quantity ||
    dispensing?.expectedSupplyDuration ||
    hasExpired ||
    openSteps.some((step) => SAYS_LENGTH.test(wordsOfStep(step)))
  )
    throw new Unclear('It gives no end date, but its words or its supply say that it has an end.');
  return { first, days: [] };
}

/** Where its days cannot be worked out, the start may still be plain. */
export function startOf({ dosageInstruction: [step], authoredOn }: Order, zone: string): string | undefined {
  return dayOf(step?.timing?.repeat?.boundsPeriod?.start ?? step?.timing?.event[0] ?? authoredOn, zone);
}
