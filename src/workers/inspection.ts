import '../device/without-eval';
import { expose } from 'comlink';
import { readReport } from '../documents/inspection/read-report';

expose(readReport);
