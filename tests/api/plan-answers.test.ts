import { expect, test } from 'vitest';
import { standingOf, withDrafted } from '../../src/domain/action-plans/answers';
import { accepted, openWard } from './ward';

const PLANS = '/api/compliance';
const hands = { deficiencyType: 'F880', description: 'Hands were not cleaned.' };
const reviews = { deficiencyType: 'F881', description: 'No course was reviewed.' };

async function drafted(...deficiencies) {
  const { admin } = await openWard();
  const plan = await accepted(admin.post(PLANS, { name: 'Survey', facility: 1, assignedTo: 'A lead', deficiencies }));
  await accepted(admin.post(`${PLANS}/generate/${plan.id}`, {}));
  const path = `${PLANS}/${plan.id}`;
  const read = () => accepted(admin.get(path));
  const text = async () => (await read()).actionplantext;
  return {
    admin,
    read,
    text,
    write: async (change) => accepted(admin.patch(path, { actionplantext: change(await text()) })),
    add: (fields) => accepted(admin.post(`${PLANS}/deficiencies/${plan.id}`, fields)),
    edit: (row, fields) => accepted(admin.patch(`${path}/${plan.deficiencies[row].id}`, fields)),
    remove: (row) => accepted(admin.delete(`${path}/${plan.deficiencies[row].id}`)),
    pdf: async () => {
      const { prose, details } = await accepted(admin.post(`${path}/export`, {}));
      return [...details, ...prose.map(({ runs }) => runs.map((run) => run.text).join(''))].join('\n');
    },
  };
}

test("a deleted deficiency's answer leaves the text and the PDF, and all else that was written stays", async () => {
  const { text, write, remove, read, pdf } = await drafted(hands, reviews);
  await write((html) => `<p>Dear surveyor</p>${html.replace('F881, severity Low', 'Tag F 881')}<p>Signed</p>`);
  const before = await text();
  await remove(1);
  expect(await text()).toBe(`${before.split('<h2>Tag')[0]}<p>Signed</p>`);
  expect((await read()).earlierTexts[0].text).toBe(before);

  // As from a tablet that had not heard of it.
  await write(() => before);
  expect(await pdf()).toMatch(/Dear surveyor.*F880.*Signed/s);
  expect(await pdf()).not.toMatch(/881|antibiotic/);
});

test.each([0, 1])(
  'of two citations of one regulation, deleting number %i leaves the answer to the other',
  async (row) => {
    const twins = [hands, { ...hands, description: 'Gowns were not worn.' }];
    const { text, remove, pdf } = await drafted(...twins);
    await remove(row);
    for (const words of [await text(), await pdf()]) {
      expect(words).toContain(twins[1 - row].description);
      expect(words).not.toContain(twins[row].description);
      expect(words).not.toContain('not answered');
    }
  },
);

test('an added deficiency is marked as not answered, until it alone is drafted', async () => {
  const { admin, text, write, add, read, pdf } = await drafted(hands);
  const before = await text();
  await add(reviews);
  const opening = `${before}<h2>F881, severity Low</h2><p>No course was reviewed.</p>`;
  expect(await text()).toBe(`${opening}<p><strong>[Fill in: this deficiency is not answered yet]</strong></p>`);

  const { actionplantext, deficiencies } = await read();
  const { unanswered } = standingOf(actionplantext, deficiencies);
  const { summary } = await accepted(admin.post(`${PLANS}/draft`, { facIds: [1], deficiencies: unanswered }));
  expect(withDrafted(`${actionplantext}<p>Mine</p>`, deficiencies, unanswered, summary)).toBe(
    `${before}${summary}<p>Mine</p>`,
  );

  await write(() => before);
  expect(await pdf()).toMatch(/Not Answered Yet: F881.*F881, severity Low.*not answered yet/s);
  await write(() => '<p>For F880 and F 881 we will teach everyone.</p>');
  expect(await pdf()).not.toMatch(/not answered/i);
});

test('an edit reaches the sentences that stand as drafted', async () => {
  const { text, edit } = await drafted(hands);
  await edit(0, { description: 'Hands were not washed.', correction: 'More sinks' });
  expect(await text()).toMatch(/<\/h2><p>Hands were not washed\.<\/p>.*a repeat<\/h3><p>More sinks<\/p>/);
  expect(await text()).not.toMatch(/not cleaned|changed after/);
  await edit(0, reviews);
  expect(await text()).toMatch(/^<h2>F881.*changed after it was answered.*No course was reviewed.*antibiotic orders/);
});

test.each([{ description: 'Gowns were not worn.' }, { deficiencyType: 'F812' }, { dueDate: '2026-05-01' }])(
  "after the change %o, a person's own answer stays and is marked",
  async (change) => {
    const { write, edit, pdf } = await drafted(hands);
    await write(() => '<h2>About F880</h2><p>We will fit sinks by April.</p>');
    await edit(0, change);
    expect(await pdf()).toMatch(/changed after it was answered.*We will fit sinks by April/s);
    expect(await pdf()).not.toMatch(/not answered/i);
  },
);
