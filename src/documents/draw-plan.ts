import { MOST_PLAN_PAGES, planScale, type PlanPage } from '../domain/floor-map/plan-picture';
import { drawPage, openToDraw } from './pdf-canvas';

/** In pixels. PDF.js draws a hairline one wide, which fades away when the plan is shrunk to fit a screen. */
const THINNEST_LINE = 2;
const WHITE = 0xff_ff_ff_ff;

function thickenHairlines(canvas: OffscreenCanvas): void {
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) return;
  const stroke = pen.stroke.bind(pen) as (...path: Path2D[]) => void;
  pen.stroke = (...path: Path2D[]): void => {
    const [{ a, b, c, d }, { lineWidth }] = [pen.getTransform(), pen];
    pen.lineWidth = Math.max(lineWidth, THINNEST_LINE / Math.max(Math.hypot(a, b), Math.hypot(c, d)));
    stroke(...path);
    pen.lineWidth = lineWidth;
  };
}

/** PDF.js leaves out a scan that it cannot decode, and says nothing. */
function isBlank(canvas: OffscreenCanvas): boolean {
  const pixels = canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height).data.buffer;
  return !pixels || new Uint32Array(pixels).every((pixel) => pixel === WHITE);
}

export async function drawPlan(bytes: Uint8Array, number: number): Promise<PlanPage> {
  try {
    const pdf = await openToDraw(bytes);
    if (pdf.numPages > MOST_PLAN_PAGES) return { fault: 'tooLong' };
    const page = await pdf.getPage(number);
    const canvas = await drawPage(page, planScale(page.getViewport({ scale: 1 })), thickenHairlines);
    return { picture: isBlank(canvas) ? null : await canvas.convertToBlob(), total: pdf.numPages };
  } catch (error) {
    return { fault: error instanceof Error && error.name === 'PasswordException' ? 'protected' : 'damaged' };
  }
}
