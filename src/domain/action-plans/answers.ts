import { fold } from '../text/matching';
import type { DeficiencyFields } from './plan';
import {
  COMPLETION,
  completionOf,
  findingOf,
  headingOf,
  html,
  MEASURES,
  sectionsIn,
  withGapsBlank,
  wordsIn,
} from './sections';
import { subjectOf } from './subjects';

/** Keeps a plan's text in step with its deficiencies. Each function takes all that the plan has had, deleted or not. */

export type Cited = DeficiencyFields & { id: string; active: boolean };

const NOT_ANSWERED = html('p', '[Fill in: this deficiency is not answered yet]');
const CHANGED = html(
  'p',
  '[Fill in: this deficiency changed after it was answered. Check the answer, then delete this line]',
);
const ELEMENTS = ['affected', 'others', 'measures', 'monitoring'] as const;

const tokensOf = (words: string): string => ` ${(fold(words).match(/\p{L}+|\d+/gu) ?? []).join(' ')} `;

/** "F 880" names F880, and F8801 does not. */
const names = (words: string, { deficiencyType }: Cited): boolean => tokensOf(words).includes(tokensOf(deficiencyType));

/** How surely a section answers a deficiency. People reword headings, and a report may cite one regulation twice. */
function fitOf(section: string, heading: string, cited: Cited, all: readonly Cited[]): number {
  const quotes = Boolean(findingOf(cited)) && section.includes(html('p', findingOf(cited)));
  const isHeaded = section.startsWith(html('h2', headingOf(cited)));
  const isNamed = names(heading, cited);
  const namesAnother = all.some((other) => other.active && other !== cited && names(heading, other));
  // Nothing is taken out of the text on a doubt.
  if (namesAnother && !isHeaded && !(cited.active && isNamed)) return 0;
  const fit = 8 * Number(quotes) + 4 * Number(isHeaded) + 2 * Number(isNamed);
  return fit && fit + Number(cited.active);
}

interface Section {
  text: string;
  answers?: Cited;
}

function readSections(text: string, all: readonly Cited[]): Section[] {
  const sections: Section[] = sectionsIn(text).map((each) => ({ text: each }));
  const pairs = sections.flatMap((section) => {
    const [heading] = wordsIn(/^<h2>.*?<\/h2>/.exec(section.text)?.[0] ?? '');
    if (heading === undefined) return [];
    return all.map((cited) => ({ section, cited, fit: fitOf(section.text, heading, cited, all) }));
  });
  const placed = new Set<Cited>();
  for (const { section, cited } of pairs.filter(({ fit }) => fit > 0).toSorted((a, b) => b.fit - a.fit)) {
    if (section.answers || placed.has(cited)) continue;
    section.answers = cited;
    placed.add(cited);
  }
  return sections;
}

const joined = (sections: readonly Section[]): string => sections.map(({ text }) => text).join('');

/** A text that someone wrote in their own layout answers the deficiencies that it names. */
function missingFrom(sections: readonly Section[], all: readonly Cited[]): Cited[] {
  const free = wordsIn(joined(sections.filter(({ answers }) => !answers))).join(' ');
  return all.filter(
    (cited) => cited.active && !sections.some(({ answers }) => answers === cited) && !names(free, cited),
  );
}

const openingOf = (cited: Cited): string => html('h2', headingOf(cited)) + html('p', findingOf(cited));
const unansweredSection = (cited: Cited): string => openingOf(cited) + NOT_ANSWERED;

export interface Standing {
  unanswered: Cited[];
  /** Deleted, and still answered. */
  leftOver: Cited[];
}

export function standingOf(text: string, all: readonly Cited[]): Standing {
  const sections = readSections(text, all);
  const marked = sections.flatMap(({ text: own, answers }) =>
    answers?.active && own.includes(NOT_ANSWERED) ? answers : [],
  );
  return {
    unanswered: [...marked, ...missingFrom(sections, all)],
    leftOver: sections.flatMap(({ answers }) => (answers && !answers.active ? answers : [])),
  };
}

/** What follows the last section's completion date, such as a signature, closes the whole plan. */
function closingOf(section: string): string {
  const [, completion] = section.split(html('h3', COMPLETION));
  return completion?.replace(/^<p>.*?<\/p>/, '') ?? '';
}

/** The text without the answers to deleted deficiencies. */
export function withoutLeftOvers(text: string, all: readonly Cited[]): string {
  return readSections(text, all)
    .map(({ text: own, answers }, at, { length }) => {
      if (!answers || answers.active) return own;
      return at === length - 1 ? closingOf(own) : '';
    })
    .join('');
}

/** The text with a marked section for each deficiency that it leaves out. */
export function withUnansweredMarked(text: string, all: readonly Cited[]): string {
  return text + missingFrom(readSections(text, all), all).map(unansweredSection).join('');
}

/** The text as its PDF gives it, with no word to its writer. */
export function withBlanks(text: string): string {
  return withGapsBlank(
    text
      .replaceAll(NOT_ANSWERED, html('p', 'This deficiency is not answered yet.'))
      .replaceAll(CHANGED, html('p', 'This deficiency changed after it was answered. The answer is not checked yet.')),
  );
}

/** Puts in a draft of these deficiencies alone. Whatever someone has begun to write under one stays. */
export function withDrafted(text: string, all: readonly Cited[], drafted: readonly Cited[], draft: string): string {
  const [sections, drafts] = [readSections(text, all), sectionsIn(draft)];
  for (const [at, cited] of drafted.entries()) {
    const [own, answer = ''] = [sections.find(({ answers }) => answers?.id === cited.id), drafts[at]];
    if (own) own.text = own.text.replace(NOT_ANSWERED, () => answer.replace(openingOf(cited), ''));
    else sections.push({ text: answer });
  }
  return joined(sections);
}

/** Only sentences that still stand as they were drafted are rewritten. An answer that may no longer fit is marked. */
function edited(section: string, before: Cited, after: Cited, dateFormat: string): string {
  let text = section;
  function swap(from: string, to: string, otherwiseAfter?: string): boolean {
    if (from === to) return true;
    const [old, fresh] = from || !otherwiseAfter ? [from, to] : [otherwiseAfter, otherwiseAfter + to];
    if (!old || !text.includes(old)) return false;
    text = text.replace(old, () => fresh);
    return true;
  }
  const heading = html('h2', headingOf(after));
  // A reworded heading must go on naming its deficiency.
  if (!swap(html('h2', headingOf(before)), heading) && before.deficiencyType !== after.deficiencyType)
    text = text.replace(/^<h2>.*?<\/h2>/, (own) => heading + own.replaceAll('h2>', 'h3>'));
  swap(html('p', findingOf(before)), html('p', findingOf(after)), heading);
  if (text.includes(NOT_ANSWERED)) return text;

  const [was, now] = [before, after].map(({ deficiencyType, description }) => subjectOf(deficiencyType, description));
  const isTemplate = ELEMENTS.every((element) => was && section.includes(html('p', was[element])));
  for (const element of ELEMENTS) swap(html('p', was?.[element] ?? null), html('p', now?.[element] ?? null));
  const isSameFinding = before.deficiencyType === after.deficiencyType && before.description === after.description;
  const fits = [
    isSameFinding || (isTemplate && was === now),
    swap(html('p', before.correction), html('p', after.correction), html('h3', MEASURES)),
    swap(html('p', completionOf(before, dateFormat)), html('p', completionOf(after, dateFormat))),
  ].every(Boolean);
  return fits || text.includes(CHANGED) ? text : text.replace('</h2>', () => `</h2>${CHANGED}`);
}

/** `all` is as it was before the edit. */
export function withEdited(text: string, all: readonly Cited[], after: Cited, dateFormat: string): string {
  return readSections(text, all)
    .map(({ text: own, answers }) => (answers?.id === after.id ? edited(own, answers, after, dateFormat) : own))
    .join('');
}
