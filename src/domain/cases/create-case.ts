import { z } from 'zod';
import { caseRecord, caseSchema, NOTIFICATIONS, type CaseFields } from '../case-record/case';
import { outbreakLinks } from '../case-record/hooks';
import { workplaceOf } from '../case-record/workplace';
import { placedOn } from '../census/place-of';
import { defineCommand } from '../core/command';
import { dateOrInstant, listChoice, listId, newId, optionalText, recordId } from '../core/fields';
import { noMeasurements } from '../criteria/measurements';
import { blankOf, mergeEdit } from '../edits/merge-edit';
import { about, requirePerson, zoneAmong } from '../people/about-person';
import { facilitiesOf } from '../people/person';
import { dateIn } from '../time/calendar';
import { onCase } from './case-row';
import { checkedCase, chosenSite, signsInput } from './case-rules';
import { ticksMeant } from './notified';
import { openDuplicate } from './open-duplicate';
import { newPrecaution, startPrecaution } from './precaution-commands';
import { settleCase } from './settle-case';
import { caseDetails, withIsolationDays } from './update-case';

const blank: CaseFields = {
  ...blankOf(caseSchema),
  ...noMeasurements,
  ...Object.fromEntries(NOTIFICATIONS.map((name) => [name, false])),
  confirmed: false,
  symptomIds: [],
  otherSymptoms: [],
  findings: [],
  notifications: [],
  organismDetails: [],
  ruleIds: [],
};

export const createCase = defineCommand({
  ...onCase,
  name: 'case.create',
  summary: 'Open an infection case',
  route: { method: 'POST', path: '/api/infection' },
  input: z.object({
    id: newId,
    personId: recordId,
    facilityId: listId.nullish().describe("Staff: which of their facilities. A resident's stays say where they were"),
    infectionSite: listChoice,
    ...caseDetails.shape,
    ...signsInput.shape,
    infectionType: optionalText(250).default(null),
    onsetDate: dateOrInstant,
    precautions: z.array(newPrecaution).max(20).default([]),
    allowDuplicate: z.boolean().optional(),
    outbreakId: recordId.nullish().describe('An outbreak to link it to'),
  }),
  async run({ id, personId, infectionSite, facilityId, precautions, allowDuplicate, outbreakId, ...input }, context) {
    const { store } = context;
    const person = await requirePerson(store, personId);
    const zone = await zoneAmong(facilitiesOf(person), context);
    const [site, onsetDate] = [await chosenSite(infectionSite, context), dateIn(input.onsetDate, zone)];
    const workplace = await workplaceOf(person, { facilityId }, context);
    const typed = mergeEdit(blank, { ...withIsolationDays(input, zone), ...ticksMeant(input, blank), onsetDate });
    const infection = await checkedCase(
      await placedOn({ ...typed, ...about(person, workplace), id, siteId: site.id }, onsetDate, store),
      undefined,
      context,
    );
    await store.insert(caseRecord, infection);
    for (const [row, precaution] of precautions.entries())
      await startPrecaution(precaution, person, infection, context, `precautions.${row}.`);
    await store.update(caseRecord, {
      ...infection,
      duplicateOf: await openDuplicate(infection, allowDuplicate, context),
    });
    await settleCase(id, context);
    if (outbreakId) await outbreakLinks(store.catalogue).link(outbreakId, infection, context);
  },
});
