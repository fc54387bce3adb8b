import { caseRecord } from '../../src/domain/case-record/case';
import { derivedId } from '../../src/domain/core/fields';
import { linkRecord } from '../../src/domain/outbreaks/link';
import { outbreakRecord } from '../../src/domain/outbreaks/outbreak';
import { personRecord } from '../../src/domain/people/person';
import { daysAfterOnset, deleting, edit, isActive, isListed, making, onOne, ONSET, somePlace } from './actions';

const onOutbreak = (act) => onOne(outbreakRecord, isActive, act);

export const outbreakGenerators = {
  'case.createBatch': async ({ newId, read, choose }) => {
    const ill = (await read(caseRecord)).flatMap((each) => (each.openSince && each.siteId === 1 ? each.personId : []));
    const person = await choose(personRecord, (each) => isListed(each) && !ill.includes(each.id));
    if (!person) return undefined;
    const id = newId();
    const outbreak = (await read(outbreakRecord)).find((each) => each.active && each.facilityId === person.facilityId);
    const people = [{ personId: person.id, onsetDate: ONSET, onsetTime: '08:00', symptomIds: [1] }];
    return {
      input: { id, infectionSite: 1, outbreakId: outbreak?.id, people },
      wants: { [derivedId(id, '0')]: { onsetTime: '08:00' } },
    };
  },

  'outbreak.declare': onOne(caseRecord, isActive, ({ id, facilityId }, { newId, unique }) =>
    making(
      newId(),
      { notes: `Notes ${unique()}` },
      {
        facilityId,
        scope: 'Facility',
        typeValue: 1,
        declaredDate: ONSET,
        checklist: [{ id: 1, text: 'Call' }],
        caseIds: [id],
      },
    ),
  ),
  'outbreak.update': onOutbreak((outbreak, { dice, unique }) =>
    edit(outbreak, dice.pick([{ notes: `Notes ${unique()}` }, { resolvedDate: daysAfterOnset(unique()) }])),
  ),
  'outbreak.saveChecklist': onOutbreak((outbreak, { dice }) => {
    const { id, checklist: startedFrom } = outbreak;
    const tapped = dice.pick(startedFrom);
    const checklist = startedFrom.map((item) => (item === tapped ? { ...item, checked: !item.checked } : item));
    return { saw: outbreak, input: { id, checklist, startedFrom }, wants: {} };
  }),
  'outbreak.delete': deleting(outbreakRecord),
  'outbreak.linkCase': onOutbreak(async ({ id, facilityId }, { choose }) => {
    const infection = await choose(caseRecord, (each) => each.active && each.facilityId === facilityId);
    return infection && { input: { id, caseId: infection.id }, wants: {} };
  }),
  'outbreak.unlinkCase': onOne(linkRecord, isActive, ({ outbreakId, caseId }) => ({
    input: { id: outbreakId, caseId },
    wants: {},
  })),
  'outbreak.markSent': onOne(linkRecord, isActive, ({ id, outbreakId }, { unique }) => ({
    input: { id: outbreakId, lines: [{ id, values: { Room: `${unique()}` } }] },
    blind: true,
    wants: {},
  })),
  'outbreak.dismissSignal': (context) =>
    making(
      context.newId(),
      { reason: `Reason ${context.unique()}` },
      { unitId: somePlace(context).unitId, siteId: 1, kind: 'threshold', caseIds: [context.newId()] },
    ),
  'outbreakConfig.save'({ unique }) {
    const checkList = [`Item ${unique()}`];
    return { input: { id: 1, checkList }, blind: true, wants: { 'outbreakConfig/1': { checkList } } };
  },
};
