import { childrenOf } from '../case-record/case';
import { caseChanged, caseLinks, type CaseLinks } from '../case-record/hooks';
import { recordsPlaced } from '../census/dated-records';
import { writeRules } from '../core/command';
import { personEdited } from '../people/hooks';
import { organizationStarted } from '../set-up/set-up';
import { checkTicks } from './check-ticks';
import { configRecord, defaultConfig } from './config';
import { addToOutbreak, keepLinksOfPersonUp, keepLinksUp, linkRecord, linksOf } from './link';
import { nameOutbreak, outbreakRecord } from './outbreak';

const links: CaseLinks = {
  async ofCases(store, caseIds) {
    const linksOfCase = await childrenOf(store, linkRecord, caseIds);
    return (caseId) => linksOfCase(caseId).map(({ outbreakId }) => outbreakId);
  },
  casesIn: async (store, outbreakId) => (await linksOf(store, outbreakId)).map(({ caseId }) => caseId),
  named: async (store, ids, reference) =>
    (await store.all(outbreakRecord))
      .filter(({ id }) => ids.includes(id))
      .map((outbreak) => ({
        name: nameOutbreak(outbreak, reference.sites, reference.places),
        facilityId: outbreak.facilityId,
      })),
  async link(outbreakId, infection, { store, queued }) {
    // An outbreak that was deleted while this waited on a tablet must not cost the case.
    if (queued && !(await store.get(outbreakRecord, outbreakId))?.active) return;
    await addToOutbreak(await store.requireUndeleted(outbreakRecord, outbreakId), infection, store);
  },
};

export const contributions = [
  caseLinks.add(links),
  caseChanged.add(keepLinksUp),
  recordsPlaced.add(keepLinksOfPersonUp),
  personEdited.add(async ({ before, person }, { store }) => {
    if (person.personType === 'Staff' && person.dateOfDeath !== before.dateOfDeath)
      await keepLinksOfPersonUp(person.id, store);
  }),
  writeRules.add(checkTicks),
  organizationStarted.add((region, store) => store.insert(configRecord, defaultConfig(region))),
];
