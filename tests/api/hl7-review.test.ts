import { expect, test } from 'vitest';
import { adt, obx, oru } from '../support/hl7';
import { HL7, openFeed } from './feed';
import { accepted, verdict } from './ward';

const WAITING = `${HL7}/waiting`;
const culture = (person) => oru('F', '20260308', [obx('Bacteria identified', 'Escherichia coli')], person);
const typesFor = async (client, query = '') =>
  (await accepted(client.get(WAITING + query))).content.map(({ type }) => type);

test("a nurse settles her own facility's results, and nothing else", async () => {
  const { send, admit, hire, waiting, standing, nurse, admin, as } = await openFeed();
  const [ada, elsewhere, staff] = [await admit(), await admit({ facId: 2, unitId: 3, patientId: '2' }), await hire()];
  await send(culture({ 3: '404' }));
  await send(adt('A02', '20260303', {}, { 3: '404' }));
  await send(culture({ 3: 'S1', 5: 'Stoan^Sam' }));
  const [result, move, ofStaff] = await waiting();
  expect([await typesFor(nurse), await typesFor(as('outsider')), await typesFor(admin, '?only=results')]).toEqual([
    ['ORU^R01'],
    [],
    ['ORU^R01', 'ORU^R01'],
  ]);

  const refusals = [
    as('viewer').get(WAITING),
    nurse.get(`${HL7}/set-aside`),
    nurse.post(`${WAITING}/${move.id}`, { dismiss: true }),
    nurse.post(`${WAITING}/${ofStaff.id}`, { dismiss: true }),
    as('outsider').post(`${WAITING}/${result.id}`, { clientId: elsewhere.id }),
    nurse.post(`${WAITING}/${result.id}`, { clientId: elsewhere.id }),
    nurse.post(`${WAITING}/${result.id}`, { clientId: staff.id }),
  ];
  expect((await Promise.all(refusals.map(verdict))).map(parseFloat)).toEqual([403, 403, 404, 404, 404, 404, 404]);
  await accepted(nurse.post(`${WAITING}/${result.id}`, { clientId: ada.id }));
  expect([await standing('lab'), await typesFor(nurse)]).toMatchObject([[{ personId: ada.id }], []]);
});

test("does not tell a nurse who holds a result's ID at another facility", async () => {
  const { send, admit, nurse } = await openFeed();
  await admit({ facId: 2, unitId: 3, lastName: 'Faraway' });
  await send(culture());
  const { content } = await accepted(nurse.get(WAITING));
  expect([content.length, JSON.stringify(content).includes('Faraway')]).toEqual([1, false]);
});

test("a reviewer's choice is for the one unknown person in a message about several", async () => {
  const { send, admit, waiting, review, standing } = await openFeed();
  const [ada, bo] = [await admit(), await admit({ patientId: '8', firstName: 'Bo' })];
  const together = (...people) =>
    [culture(), ...people.map((person) => culture(person).replace(/^.*\r/, ''))].join('\r');
  await send(together({ 3: '404', 5: 'Lovell^Bo' }, { 3: '405', 5: 'Third^Cy' }));
  await send(together({ 3: '404', 5: 'Lovell^Bo' }));
  const [two, one] = await waiting();
  expect(await verdict(review(two.id, { clientId: bo.id }))).toBe('422 invalid');
  await accepted(review(one.id, { clientId: bo.id }));
  expect(new Set((await standing('lab')).map(({ personId }) => personId))).toEqual(new Set([ada.id, bo.id]));
});
