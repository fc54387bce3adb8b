import { isSameChart, type ChartDescription } from './chart-terms/description';
import { describeChart, faultIn, titleOf, type Vocabulary } from './chart-terms/vocabulary';
import { understand, type Understanding } from './chat/understand';
import { asksToUndo } from './chat/undo';
import type { SavedChart } from './saved-chart';

export const MESSAGES_KEPT = 100;
const STEPS_KEPT = 10;

export const ignoring = (ignored: string[]): string => (ignored.length > 0 ? ` I ignored: ${ignored.join(', ')}.` : '');

/** A description that the parser did not just write, so its places and names may be unknown. */
function checked(
  description: ChartDescription | null | undefined,
  otherwise: string,
  vocabulary: Vocabulary,
): Understanding {
  if (!description) return { why: otherwise };
  const why = faultIn(description, vocabulary);
  return why ? { why } : { description, ignored: [] };
}

/** The chart after one message. A model is not shown the earlier charts, so it has no say in "undo". */
export function afterTurn(
  chart: SavedChart,
  message: string,
  fromModel: ChartDescription | null | undefined,
  vocabulary: Vocabulary,
): SavedChart {
  const { earlier = [] } = chart;
  const undoing = asksToUndo(message);
  const byModel = !undoing && fromModel !== undefined;
  const meant = undoing
    ? checked(earlier.at(-1), 'There is nothing to undo, so the chart has not changed.', vocabulary)
    : byModel
      ? checked(fromModel, 'I did not understand that, so the chart has not changed.', vocabulary)
      : understand(message, chart.description, vocabulary, chart);
  const { description = chart.description } = meant;
  const isNew = !isSameChart(description, chart.description);
  const opening = isNew ? '' : 'That is what the chart already shows. ';
  const answer = meant.description
    ? opening + describeChart(description, vocabulary) + ignoring(meant.ignored)
    : meant.why;
  const turn = [
    { sender: 'user', message },
    { sender: 'assistant', message: answer, byModel },
  ] as const;
  const steps = isNew ? [...earlier, chart.description].slice(-STEPS_KEPT) : earlier;
  return {
    ...chart,
    description,
    earlier: undoing && meant.description ? earlier.slice(0, -1) : steps,
    title: titleOf(description),
    messages: [...chart.messages, ...turn].slice(-MESSAGES_KEPT),
    understood: Boolean(meant.description),
  };
}
