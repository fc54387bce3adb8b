import type { NamedFile } from '../../device/outbox/save-command';
import { TooSlow, withPdfWorker } from '../../device/pdf-worker';
import { invalid } from '../../domain/core/problem';
import { MOST_PLAN_PAGES, planScale, type PlanPage } from '../../domain/floor-map/plan-picture';
import { TIME_LIMIT_SECONDS } from '../../domain/inspection-reports/reading';
import { fileTypeOf, hashOf, MAX_FILE_BYTES } from '../../domain/sync/files';

/** A drawing is smaller than this as a PNG, which keeps its lines sharp. A scan or a photo is not. */
const LARGEST_PNG = 1024 * 1024;

const faults = {
  tooLarge: `Use a plan of at most ${MAX_FILE_BYTES / 1024 / 1024} MB.`,
  notAPlan: 'This file is not an image or a PDF that this device can read. Use a PDF, JPEG, PNG or WebP.',
  protected: 'This PDF needs a password. Save a copy without one, and choose that.',
  damaged: 'This PDF is damaged. Ask for another copy, or use a picture of the plan.',
  tooLong: `This PDF has more than ${MOST_PLAN_PAGES} pages. Save the plan’s page by itself, and choose that.`,
  tooSlow: `This page was not drawn within ${TIME_LIMIT_SECONDS} seconds. Use a picture of the plan.`,
  failed: 'This device could not draw the PDF. Use a picture of the plan.',
};

export const BLANK_PAGE = 'This page is blank, or holds a kind of scan that cannot be drawn here. Use a picture of it.';

const refusal = (fault: keyof typeof faults): Error => invalid({ image: faults[fault] });

/** Refuses a file that is too large to be a plan. */
export async function kindOfPlan(file: File): Promise<'pdf' | 'image'> {
  if (file.size > MAX_FILE_BYTES) throw refusal('tooLarge');
  const start = new Uint8Array(await file.slice(0, 12).arrayBuffer());
  const type = fileTypeOf(start) ?? file.type;
  return type === 'application/pdf' ? 'pdf' : 'image';
}

export async function pageOfPdf(
  file: File,
  number: number,
  signal?: AbortSignal,
): Promise<{ picture: Blob | null; total: number }> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const page = await withPdfWorker<PlanPage>(({ drawPlan }) => drawPlan(bytes, number), signal).catch(
    (error: unknown) => {
      throw refusal(error instanceof TooSlow ? 'tooSlow' : 'failed');
    },
  );
  if ('fault' in page) throw refusal(page.fault);
  return page;
}

/** Every tablet downloads it, so it is shrunk. Redrawing it also drops the place and time that a camera records. */
export async function asPlanFile(image: Blob): Promise<NamedFile> {
  const picture = await createImageBitmap(image).catch(() => {
    throw refusal('notAPlan');
  });
  const scale = Math.min(1, planScale(picture));
  const canvas = new OffscreenCanvas(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale));
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('No canvas');
  // JPEG would turn a transparent background black.
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  // The default skips pixels when it shrinks, and thin lines with them.
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
  const png = await canvas.convertToBlob();
  const jpeg = png.size > LARGEST_PNG && (await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.85 }));
  const blob = jpeg && jpeg.size < png.size ? jpeg : png;
  const bytes = new Uint8Array(await blob.arrayBuffer());
  return { type: blob.type, bytes, hash: await hashOf(bytes) };
}
