import { catalogue } from '../../src/domain/catalogue';
import { listNamed, pickLists } from '../../src/domain/lists/define-list';

export const LIST_NAMES = (await catalogue.collect(pickLists)).map(({ name }) => name);

export const declared = (name) => listNamed(catalogue, name);
