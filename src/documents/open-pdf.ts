// The legacy build is the one that runs on Node 20 and on older tablets.
import { getDocument, VerbosityLevel, type PDFDocumentLoadingTask } from 'pdfjs-dist/legacy/build/pdf.mjs';
// With this loaded, PDF.js parses in the calling thread, so ending that thread ends all of its work.
import 'pdfjs-dist/legacy/build/pdf.worker.mjs';

export function openPdf(data: Uint8Array, options: object = {}): PDFDocumentLoadingTask {
  return getDocument({
    data,
    // Skipping a broken page would lose what it says without a word.
    stopAtErrors: true,
    isEvalSupported: false,
    useWasm: false,
    disableFontFace: true,
    verbosity: VerbosityLevel.ERRORS,
    ...options,
  });
}
