import type { Occasion } from '../core/command';
import type { PlanFields } from './plan';

const TEXTS_KEPT = 10;

/** The plan's earlier texts, once its present one has been replaced. */
export function keepingText(
  plan: PlanFields,
  { enteredAt, user }: Occasion,
  unseen = false,
): PlanFields['earlierTexts'] {
  const { actionplantext: text, draftedBy, earlierTexts } = plan;
  const earlier = { text, draftedBy, replaced: enteredAt, replacedBy: user.username, unseen };
  return text ? [earlier, ...earlierTexts].slice(0, TEXTS_KEPT) : earlierTexts;
}
