import { z } from 'zod';
import { defineCommand } from '../core/command';
import { MAX_INTEGER } from '../core/limits';
import { check, Problem } from '../core/problem';
import { defineQuery } from '../core/query';
import { mergeEdit, startingValues } from '../edits/merge-edit';
import { NOT_IN_LIST, siteRecord } from '../lists/pick-lists';
import { caseRights } from '../people/rights';
import { CONFIG_ID, configFields, configRecord, configSchema, readConfig, type OutbreakConfig } from './config';
import { MOST_CHECKLIST_ITEMS, TEXT_LIMIT } from './outbreak';
import { outbreakRights } from './rights';

export const listOutbreakConfigs = defineQuery({
  name: 'outbreakConfig.list',
  summary: 'The checklist template, thresholds and waiting periods. There is always exactly one set',
  right: caseRights.read,
  route: { method: 'GET', path: '/api/outbreakconfigs' },
  input: z.object({}),
  output: z.array(configSchema),
  run: async (_, { store }) => [await readConfig(store)],
});

/** A caller may send the texts alone. An item that was reworded in its place then goes on repeating. */
function keptRepeats({ checkList, repeats }: OutbreakConfig, before: OutbreakConfig): OutbreakConfig['repeats'] {
  return repeats?.flatMap(({ text, repeat }) => {
    if (checkList.includes(text)) return { text, repeat };
    const reworded = checkList.length === before.checkList.length && checkList[before.checkList.indexOf(text)];
    return reworded && !before.checkList.includes(reworded) ? { text: reworded, repeat } : [];
  });
}

export const saveOutbreakConfig = defineCommand({
  name: 'outbreakConfig.save',
  summary: 'Change the outbreak checklist template, thresholds or waiting periods',
  right: outbreakRights.configure,
  route: { method: 'PUT', path: '/api/outbreakconfigs/:id' },
  input: configFields.partial().extend({
    id: z.int().min(-MAX_INTEGER).max(MAX_INTEGER),
    checkList: z
      .array(z.string().trim().max(TEXT_LIMIT))
      .max(MOST_CHECKLIST_ITEMS)
      .transform((texts) => texts.filter(Boolean))
      .optional(),
    from: startingValues,
  }),
  output: configSchema,
  async run({ id, from, ...changes }, { store }) {
    if (id !== CONFIG_ID) throw new Problem('not-found');
    for (const list of ['thresholds', 'waits'] as const) {
      const siteIds = (changes[list] ?? []).map(({ siteId }) => siteId);
      for (const [row, siteId] of siteIds.entries()) {
        check({
          [`${list}.${row}.siteId`]:
            (!(await store.get(siteRecord, siteId)) && NOT_IN_LIST) ||
            (list === 'waits' && siteIds.indexOf(siteId) < row && 'This site has its periods already'),
        });
      }
    }
    const before = await readConfig(store);
    const config = mergeEdit(before, changes, from, { oneOfEach: { waits: 'siteId', repeats: 'text' } });
    await store.keepUp(configRecord, { ...config, repeats: keptRepeats(config, before) });
  },
  reply: (_, { store }) => readConfig(store),
});
