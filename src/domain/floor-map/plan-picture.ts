/** Enough for a room's number on an architect's sheet, and well within what a tablet's canvas may hold. */
const [MOST_PIXELS, LONGEST_SIDE] = [6_000_000, 4096];

export const MOST_PLAN_PAGES = 200;

/** What a page's sides are multiplied by to give the largest picture that a plan may be. */
export function planScale({ width, height }: { width: number; height: number }): number {
  return Math.min(Math.sqrt(MOST_PIXELS / (width * height)), LONGEST_SIDE / Math.max(width, height));
}

/** One page of a PDF as a picture, which is null if the page is blank or could not be drawn whole. */
export type PlanPage = { picture: Blob | null; total: number } | { fault: 'protected' | 'damaged' | 'tooLong' };
