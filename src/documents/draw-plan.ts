import { OPS, type PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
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

/** PDF.js leaves out a picture that it cannot decode, such as a JPEG 2000, and says nothing. */
async function lacksAPicture(page: PDFPageProxy): Promise<boolean> {
  const { fnArray, argsArray } = await page.getOperatorList({ intent: 'print' });
  const ids = fnArray.flatMap((step, at) => (step === OPS.paintImageXObject ? (argsArray[at] as [string])[0] : []));
  const decoded = (id: string): Promise<unknown> =>
    new Promise((resolve) => (id.startsWith('g_') ? page.commonObjs : page.objs).get(id, resolve));
  return (await Promise.all(ids.map(decoded))).includes(null);
}

function isBlank(canvas: OffscreenCanvas): boolean {
  const pixels = canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height).data.buffer;
  return !pixels || new Uint32Array(pixels).every((pixel) => pixel === WHITE);
}

export async function drawPlan(bytes: Uint8Array, number: number): Promise<PlanPage> {
  try {
    const pdf = await openToDraw(bytes);
    if (pdf.numPages > MOST_PLAN_PAGES) return { fault: 'tooLong' };
    const page = await pdf.getPage(number);
    if (await lacksAPicture(page)) return { picture: null, total: pdf.numPages };
    const canvas = await drawPage(page, planScale(page.getViewport({ scale: 1 })), thickenHairlines);
    return { picture: isBlank(canvas) ? null : await canvas.convertToBlob(), total: pdf.numPages };
  } catch (error) {
    return { fault: error instanceof Error && error.name === 'PasswordException' ? 'protected' : 'damaged' };
  }
}
