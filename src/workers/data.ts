import '../device/without-eval';
import { expose } from 'comlink';
import { DataService } from '../device/data-service';

expose(new DataService());
