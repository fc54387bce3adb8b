import { caseRecord, isOpen } from '../../domain/case-record/case';
import { createCase } from '../../domain/cases/create-case';
import { resolveCase } from '../../domain/cases/resolve-case';
import { recordStay } from '../../domain/census/stay-commands';
import { found } from '../../domain/core/store';
import { chosen } from '../../domain/lists/pick-lists';
import { saveChecklist } from '../../domain/outbreaks/checklist';
import { dismissSignal } from '../../domain/outbreaks/dismissal';
import { lineList, markLineListSent } from '../../domain/outbreaks/line-list';
import { outbreakRecord } from '../../domain/outbreaks/outbreak';
import { declareOutbreak, updateOutbreak } from '../../domain/outbreaks/outbreak-commands';
import { outbreakSignals } from '../../domain/outbreaks/signals';
import { personRecord } from '../../domain/people/person';
import type { Observed } from '../../domain/symptoms/entry';
import { recordEntry } from '../../domain/symptoms/record-entry';
import { addDays, daysBetween } from '../../domain/time/calendar';
import { wallClock } from '../../domain/time/wall-time';
import { treatmentRecord } from '../../domain/treatments/treatment';
import { queryContext } from '../database/query-context';
import { demoAdmin, demoNurse } from './accounts';
import { DEMO_TIME_ZONE } from './homes';
import type { Story, Strand } from './story';

interface Plot {
  unit: string;
  site: string;
  type: string;
  organism: string;
  precaution: string;
  caseDefinition: string;
  beganDaysAgo: number;
  /** New cases on each day from the first. It is declared on the second. */
  residents: number[];
  staff: number[];
  illForDays: number;
  /** Which of the ill, in order of onset, dies of it. */
  dies?: number;
  overOnDay: number;
  /** What each resident's shift checks find, by hours from the onset. Their case waits for the evening. */
  course?: [hours: number, seen: Partial<Observed>][];
}

type Charted = Partial<Observed> & { personId: string; at: string };

const plots: Plot[] = [
  {
    unit: 'Cedar',
    site: 'GI',
    type: 'Norovirus',
    organism: 'Norovirus',
    precaution: 'Contact',
    caseDefinition:
      'Two or more episodes of vomiting or diarrhea within 24 hours, in anyone who lives or works on Cedar.',
    beganDaysAgo: 28,
    residents: [1, 2, 4, 3, 1, 0, 1],
    staff: [0, 0, 1, 1, 1],
    illForDays: 3,
    dies: 2,
    overOnDay: 11,
    course: [
      [0, { symptoms: ['nausea'], vomits: 1, actions: ['watching'] }],
      [7, { vomits: 1, looseStools: 1, temperature: 37.4, actions: ['watching'] }],
      [12, { looseStools: 2, actions: ['specimen', 'lead'] }],
      [27, { looseStools: 1, temperature: 36.9, actions: ['watching'] }],
    ],
  },
  {
    unit: 'Maple',
    site: 'Respiratory',
    type: 'Influenza-like illness',
    organism: 'Influenza A',
    precaution: 'Droplet and Contact',
    caseDefinition: 'Two or more new respiratory symptoms, in anyone who lives or works on Maple.',
    beganDaysAgo: 6,
    residents: [1, 1, 2, 2, 0, 1],
    staff: [0, 1, 0, 1],
    illForDays: 5,
    overOnDay: 13,
  },
];

function teller(plot: Plot, { dice, store, reference, today, at, act }: Story): ReturnType<Strand> {
  const { facilityId, id: unitId } = found(reference.units.find(({ displayText }) => displayText === plot.unit));
  const siteId = found(chosen(reference.sites, plot.site)).id;
  // Every GI case has diarrhea and vomiting, which these two would contradict.
  const symptoms = reference.symptoms
    .filter((each) => each.siteId === siteId && each.finding !== 'looseStool' && each.finding !== 'vomitedOnce')
    .map(({ id }) => id);
  const precautionId = found(chosen(reference.precautionTypes, plot.precaution)).id;
  const ill: { day: string; id: string; personId: string; endPrecautionIds: string[] }[] = [];
  const toChart: Charted[] = [];
  let outbreakId: string | undefined;

  async function chart(entries: readonly Charted[]): Promise<void> {
    for (const entry of entries) await act(demoNurse, entry.at, recordEntry, entry);
  }

  async function fallIll(personType: 'Client' | 'Staff', day: string): Promise<void> {
    const well = [];
    for (const person of await store.find(personRecord, 'facilityId', facilityId)) {
      const isHere = personType === 'Staff' || (person.unitId === unitId && !person.onLeave);
      if (person.personType !== personType || person.status !== 'C' || !isHere) continue;
      if (ill.some(({ personId }) => personId === person.id)) continue;
      if (!(await store.find(caseRecord, 'personId', person.id)).some(isOpen)) well.push(person.id);
    }
    const [personId, opened, began] = [dice.pick(well), dice.between(10, 18), dice.between(1, 9)];
    const course = (personType === 'Client' && plot.course) || [];
    // With a course, it begins in the night and meets the case definition in the afternoon.
    const [when, onset] = course.length > 0 ? [at(day, 15 + opened / 6), 1 + began / 3] : [at(day, opened), began];
    const seen = course.map(([hours, observed]) => ({ personId, at: at(day, onset + hours), ...observed }));
    await chart(seen.filter((entry) => entry.at <= when));
    toChart.push(...seen.filter((entry) => entry.at > when));
    const { id, precautions } = await act(demoAdmin, when, createCase, {
      personId,
      outbreakId,
      infectionSite: siteId,
      infectionType: plot.type,
      onsetDate: day,
      onsetTime: wallClock(at(day, onset), DEMO_TIME_ZONE).time,
      symptomIds: [...symptoms.slice(0, 2), dice.pick(symptoms.slice(2, 9))],
      origin: 'HAI',
      confirmed: dice.chance(0.5),
      familyNotified: personType === 'Client',
      doctorNotified: personType === 'Client',
      publicHealthNotified: Boolean(outbreakId),
      precautions: personType === 'Client' ? [{ precautionId, startDate: when }] : [],
    });
    ill.push({ day, id, personId, endPrecautionIds: precautions.map((each) => each.id) });
  }

  async function manage(id: string, day: string, nth: number): Promise<void> {
    const [when, { checklist }] = [at(day, 20), found(await store.get(outbreakRecord, id))];
    const done = nth === plot.overOnDay ? checklist.length : Math.min(3 + nth, checklist.length - 2);
    await act(demoAdmin, when, saveChecklist, {
      id,
      checklist: checklist.map((item, row) => ({ ...item, checked: row < done })),
    });
    if (nth === 3) await act(demoAdmin, when, updateOutbreak, { id, confirmed: true, organism: [plot.organism] });
    if (nth === plot.overOnDay)
      await act(demoAdmin, when, updateOutbreak, { id, resolvedDate: day, facStatus: 'Open' });
    // The last two days are left for a visitor to send.
    if (day >= addDays(today, -1)) return;
    const { lines } = await lineList.run({ id }, queryContext(store, demoAdmin, when, DEMO_TIME_ZONE));
    await act(demoAdmin, when, markLineListSent, { id, lines });
  }

  return async (day) => {
    const nth = plot.beganDaysAgo - daysBetween(day, today);
    if (nth < 0 || nth > plot.overOnDay) return;
    await chart(toChart.splice(0));
    for (const { id, personId, endPrecautionIds } of ill.filter((each) => addDays(each.day, plot.illForDays) === day)) {
      if (id === ill[plot.dies ?? -1]?.id) {
        const endTreatmentIds = (await store.find(treatmentRecord, 'caseId', id)).map((course) => course.id);
        const ended = { endCaseIds: [id], endTreatmentIds, endPrecautionIds };
        await act(demoAdmin, at(day, 9.75), recordStay, { id: personId, kind: 'death', ...ended });
        continue;
      }
      const outcome = id === ill[4]?.id ? 'Hospitalized' : 'Resolved';
      await act(demoAdmin, at(day, 9.75), resolveCase, { id, resolutionDate: day, outcome, endPrecautionIds });
    }
    for (let count = plot.residents[nth] ?? 0; count > 0; count--) await fallIll('Client', day);
    for (let count = plot.staff[nth] ?? 0; count > 0; count--) await fallIll('Staff', day);
    if (nth === 1) {
      ({ id: outbreakId } = await act(demoAdmin, at(day, 19), declareOutbreak, {
        facilityId,
        scope: 'Unit',
        unitIds: [unitId],
        typeValue: siteId,
        declaredDate: day,
        facStatus: 'Unit Closed',
        caseNumber: `DEMO-${day.replaceAll('-', '')}`,
        caseDefinition: plot.caseDefinition,
        caseIds: ill.map(({ id }) => id),
      }));
    }
    if (outbreakId) await manage(outbreakId, day, nth);
  };
}

/** One outbreak that is over and one that is under way. The chance clusters among other cases have been looked into. */
export const outbreaks: Strand = (story) => {
  const { store, firstDay, today, at, act } = story;
  const tellers = plots
    .filter(({ beganDaysAgo }) => beganDaysAgo < daysBetween(firstDay, today))
    .map((plot) => teller(plot, story));
  return async (day) => {
    for (const tell of tellers) await tell(day);
    if (day !== today) return;
    const now = at(day, 24);
    for (const signal of await outbreakSignals.run({}, queryContext(store, demoAdmin, now, DEMO_TIME_ZONE)))
      await act(demoAdmin, now, dismissSignal, { ...signal, reason: 'The cases are not related' });
  };
};
