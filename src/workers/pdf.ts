import '../device/without-eval';
import { expose } from 'comlink';
import { drawPages } from '../documents/draw-pages';
import { readReport } from '../documents/inspection/read-report';

const tasks = { readReport, drawPages };
export type PdfTasks = typeof tasks;

expose(tasks);
