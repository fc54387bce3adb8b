import { z } from 'zod';
import { catalogue } from './catalogue';
import { listName, pickLists } from './lists/define-list';

/** For the server, which serves every area from its start. Routes and OpenAPI derive from these. */
export const { commands, queries } = await catalogue.loadAll();

// So that OpenAPI and the schemas of an export name the lists.
z.globalRegistry.add(listName, { enum: catalogue.addedTo(pickLists).map(({ name }) => name) });
