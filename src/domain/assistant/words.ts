import { field, wordsFor, type EntryWords } from '../edits/entry-words';
import type { WordsContext } from '../reference/words-context';
import { generateChart, regenerateChart, sendMessage } from './chart-commands';

const asking = ({ messages }: { messages: string[] }, _: WordsContext): Promise<EntryWords> =>
  Promise.resolve({
    title: 'A change to a chart',
    fields: [field.plain('text', `messages.${messages.length - 1}`, 'Request')],
  });

export const assistantWords = [
  wordsFor(generateChart, (_input, _: WordsContext) => Promise.resolve({ title: 'A new chart', fields: [] })),
  wordsFor(sendMessage, asking),
  wordsFor(regenerateChart, asking),
];
