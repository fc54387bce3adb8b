import '../device/without-eval';
import { expose } from 'comlink';
import type { PdfTasks } from '../device/pdf-worker';
import { drawPages } from '../documents/draw-pages';
import { drawPlan } from '../documents/draw-plan';
import { readReport } from '../documents/inspection/read-report';

expose({ readReport, drawPages, drawPlan } satisfies PdfTasks);
