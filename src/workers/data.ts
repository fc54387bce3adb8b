import '../device/without-eval';
import { expose } from 'comlink';
import { DataService } from '../device/data-service';
import { stayUncached } from '../device/storage/stay-uncached';

stayUncached();
expose(new DataService());
