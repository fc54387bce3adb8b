import { caseRecord, isOpen } from '../../domain/case-record/case';
import { addCaseNote } from '../../domain/cases/case-notes';
import { createCase } from '../../domain/cases/create-case';
import { resolveCase } from '../../domain/cases/resolve-case';
import { found } from '../../domain/core/store';
import { chosen } from '../../domain/lists/pick-lists';
import { hadCatheterOn } from '../../domain/people/flags';
import { personRecord } from '../../domain/people/person';
import { addDays } from '../../domain/time/calendar';
import { demoNurse } from './accounts';
import type { Strand } from './story';

interface Illness {
  site: string;
  types: string[];
  precaution?: string;
  /** New cases a day across both homes. Together they come to about five in 1,000 resident days. */
  rate: number;
  /** How many times as common from November to March. */
  winter: number;
  days: [shortest: number, longest: number];
}

const illnesses: Illness[] = [
  {
    site: 'Respiratory',
    types: ['Common cold', 'Influenza-like illness', 'Pneumonia'],
    precaution: 'Droplet and Contact',
    rate: 0.14,
    winter: 2.5,
    days: [6, 14],
  },
  {
    site: 'UTI',
    types: ['Without catheter', 'Without catheter', 'With catheter'],
    rate: 0.2,
    winter: 1,
    days: [5, 12],
  },
  { site: 'GI', types: ['Gastroenteritis'], precaution: 'Contact', rate: 0.05, winter: 2, days: [3, 7] },
  { site: 'Skin', types: ['Cellulitis or wound', 'Fungal'], rate: 0.12, winter: 1, days: [8, 21] },
  { site: 'EENT', types: ['Conjunctivitis', 'Oral candidiasis'], rate: 0.04, winter: 1, days: [5, 10] },
];

export const cases: Strand = ({ dice, store, reference, today, at, act }) => {
  const recoveries: { day: string; id: string; endPrecautionIds: string[] }[] = [];

  async function fallIll(illness: Illness, day: string): Promise<void> {
    const person = dice.pick(await store.find(personRecord, 'bedId', {}));
    if ((await store.find(caseRecord, 'personId', person.id)).some(isOpen)) return;
    const site = found(chosen(reference.sites, illness.site));
    const common = reference.symptoms.filter((symptom) => symptom.siteId === site.id).slice(0, 6);
    const when = at(day, dice.between(10, 21));
    const kind = illness.precaution && found(chosen(reference.precautionTypes, illness.precaution));
    const picked = dice.pick(illness.types);
    const infectionType = illness.site === 'UTI' && hadCatheterOn(person.flags, day) ? 'With catheter' : picked;
    const { id, precautions } = await act(demoNurse, when, createCase, {
      personId: person.id,
      infectionSite: site.id,
      infectionType,
      onsetDate: day,
      symptomIds: common.length > 0 ? Array.from({ length: dice.between(2, 4) }, () => dice.pick(common).id) : [],
      origin: dice.chance(0.9) ? 'HAI' : 'Community Acquired',
      confirmed: dice.chance(0.55),
      familyNotified: dice.chance(0.8),
      doctorNotified: infectionType !== 'Common cold',
      publicHealthNotified: infectionType === 'Influenza-like illness',
      managerNotified: Boolean(kind),
      findings:
        infectionType === 'Conjunctivitis'
          ? ['eyeRedness']
          : infectionType === 'Oral candidiasis'
            ? ['oralPatches', 'diagnosed']
            : [],
      precautions: kind ? [{ precautionId: kind.id, startDate: when }] : [],
    });
    if (dice.chance(0.3))
      await act(demoNurse, when, addCaseNote, {
        refId: id,
        content: 'Resting in their room. Fluids encouraged, and vital signs each shift.',
      });
    recoveries.push({
      day: addDays(day, dice.between(...illness.days)),
      id,
      endPrecautionIds: precautions.map((each) => each.id),
    });
  }

  return async (day) => {
    for (const { id, endPrecautionIds } of recoveries.filter((recovery) => recovery.day === day)) {
      const outcome = dice.weighted([
        ['Resolved', 92],
        ['Hospitalized', 5],
        ['Chronic', 3],
      ] as const);
      await act(demoNurse, at(day, 9.75), resolveCase, { id, resolutionDate: day, outcome, endPrecautionIds });
    }
    const isWinter = !/-(0[4-9]|10)-/.test(day);
    for (const illness of illnesses) {
      // Whenever the demo starts, there is something to look at: each illness began once two days ago.
      if (day === addDays(today, -2) || dice.chance(illness.rate * (isWinter ? illness.winter : 1)))
        await fallIll(illness, day);
    }
  };
};
