import { MOST_DEFICIENCIES } from '../../domain/action-plans/plan';
import { createPlan } from '../../domain/action-plans/plan-commands';
import { isLastRequest, regenerateChart, sendMessage } from '../../domain/assistant/chart-commands';
import { readVocabulary } from '../../domain/assistant/chart-terms/vocabulary';
import { chartRecord } from '../../domain/assistant/saved-chart';
import { parseInput } from '../../domain/core/parse-input';
import { found } from '../../domain/core/store';
import { readUpload } from '../action-plans/uploads';
import type { CallContext } from '../http/call-routes';
import { readAs } from '../http/serve-query';
import { readModel } from '../language-model/model';
import { interpret } from '../language-model/prompts';

type Sent = Record<string, unknown>;
type Preparation = (sent: Sent, context: CallContext) => Promise<Sent>;

const withReportRead: Preparation = async (sent, context) => {
  const upload = typeof sent.file === 'string' ? await readUpload(sent.file, context, context.user) : undefined;
  if (!upload) return { ...sent, file: sent.file || null };
  const proposed = upload.proposals.slice(0, MOST_DEFICIENCIES).map((proposal) => ({ ...proposal, proposed: true }));
  return { ...sent, file: upload.hash, fileProblem: upload.problem, deficiencies: sent.deficiencies ?? proposed };
};

const withModel =
  (again: boolean): Preparation =>
  async (sent, context) => {
    const model = await context.database.read(readModel);
    if (!model || sent.fromModel !== undefined) return sent;
    const { chartId, messages } = parseInput(sendMessage.input, sent);
    const [chart, vocabulary] = await readAs(
      context,
      async ({ store, user, now }) =>
        [found(await store.get(chartRecord, chartId)), await readVocabulary(store, user, now)] as const,
    );
    const message = messages.at(-1);
    if (!message || (again && isLastRequest(chart, message))) return sent;
    return { ...sent, fromModel: await interpret(model, message, chart.description, vocabulary) };
  };

/** Slow work that the app does itself before it saves, done here for an API client, outside any transaction. */
export const preparations = new Map<string, Preparation>([
  [createPlan.name, withReportRead],
  [sendMessage.name, withModel(false)],
  [regenerateChart.name, withModel(true)],
]);
