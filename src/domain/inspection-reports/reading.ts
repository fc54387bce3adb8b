import { fileTypeOf, MAX_FILE_BYTES } from '../sync/files';
import type { Proposal } from './proposal';

export const MAX_PAGES = 500;
export const TIME_LIMIT_SECONDS = 60;

/** Why a report was not read, in the user's words. */
export const problems = {
  notPdf: 'Please select a valid PDF file',
  scanned: 'This PDF is a scan, with no text to read. Type the deficiencies, or ask for the original file.',
  encrypted: 'This PDF is encrypted with a password. Save a copy without one, or type the deficiencies.',
  damaged: 'This PDF is damaged and could not be read. Download it again, or type the deficiencies.',
  tooLarge: `This PDF is too large: the limit is ${MAX_FILE_BYTES / 2 ** 20} MB. Split it, or type the deficiencies.`,
  tooLong: `This PDF is too long: the limit is ${MAX_PAGES} pages. Split it, or type the deficiencies.`,
  tooDense: 'This PDF is too large to read once unpacked. Split it, or type the deficiencies.',
  tooSlow: `Reading this PDF took more than ${TIME_LIMIT_SECONDS} seconds. Split it, or type the deficiencies.`,
  readerFailed: 'The PDF reader stopped unexpectedly. Try again, or type the deficiencies.',
} as const;

/** Plain data, because it crosses from a worker. */
export interface Reading {
  proposals: Proposal[];
  problem: string | null;
}

export const unread = (problem: keyof typeof problems): Reading => ({ proposals: [], problem: problems[problem] });

export const isPdf = (bytes: Uint8Array): boolean => fileTypeOf(bytes) === 'application/pdf';
