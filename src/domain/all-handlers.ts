import { catalogue } from './catalogue';

/** For the server, which serves every area from its start. Routes and OpenAPI derive from these. */
export const { commands, queries } = await catalogue.loadAll();
