import { expect, test } from 'vitest';
import { pagesOf } from './pdf-pages';
import { chart, table } from './sample-report';

/** The same numbers for the same seed. */
function diceFrom(seed) {
  let state = seed * 7919;
  return (least, most) => least + ((state = (state * 48_271) % 2_147_483_647) % (most - least + 1));
}

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

/** Each sentence starts "Begin" and ends "end.", each heading starts "Heading", and each row "Row". */
function reportOf(seed) {
  const roll = diceFrom(seed);
  const sentences = (most) => times(roll(1, most), () => `Begin ${'some words '.repeat(roll(1, 16))}end.`).join(' ');
  const block = (tag, text) => ({ tag, runs: [{ text }], lists: [], startsItem: false });
  const rowsOf = (tall) => times(roll(0, tall ? 8 : 34), (at) => [`Row${'\nmore'.repeat(tall ? roll(0, 12) : 0)}`, at]);
  return {
    landscape: seed % 3 === 0,
    tables: times(roll(1, 3), () => ({
      ...table('Heading', ['Column', 'n'], rowsOf(roll(0, 2) === 0), roll(0, 1) ? ['Total', 1] : undefined),
      charts: roll(0, 3) === 0 ? [{ ...chart, title: 'Heading' }] : [],
    })),
    prose: times(seed % 2 ? 0 : roll(1, 4), () => [
      block('h2', 'Heading'),
      block('h3', 'Heading'),
      block('p', sentences(14)),
    ]).flat(),
    notes: times(roll(0, 4), () => sentences(3)),
  };
}

const count = (text, word) => text.split(word).length - 1;

test.each(times(6, (at) => at * 10))('breaks pages well at any length, from seed %i', async (first) => {
  for (let seed = first + 1; seed <= first + 10; seed++) {
    const report = reportOf(seed);
    const pages = await pagesOf(report);
    const margin = report.landscape ? 44 : 72;
    const bodies = pages.map(({ pieces }) => pieces.filter(({ y }) => y >= margin));
    const texts = bodies.map((body) => body.map(({ text }) => text).join(' '));
    for (const text of texts) {
      expect(count(text, 'Begin'), `half a sentence, seed ${seed}`).toBe(count(text, 'end.'));
      expect(text, `a stranded heading, seed ${seed}`).not.toMatch(/(Heading|Notes|Column n|observations)$/);
      expect(text, `a header with no rows, seed ${seed}`).not.toMatch(/Column n (?!Row)/);
    }
    const filled = pages.at(-1).size[3] - margin - Math.min(...bodies.at(-1).map(({ y }) => y));
    expect(filled, `a stray last page, seed ${seed}`).toBeGreaterThan(pages.length > 1 ? 115 : 0);
    const given = JSON.stringify(report);
    for (const word of ['Row', 'Begin']) expect(count(texts.join(), word)).toBe(count(given, word));
  }
});
