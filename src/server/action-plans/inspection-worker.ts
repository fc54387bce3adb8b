import { parentPort, workerData } from 'node:worker_threads';
import { readReport } from '../../documents/inspection/read-report';

parentPort?.postMessage(await readReport(workerData as Uint8Array));
