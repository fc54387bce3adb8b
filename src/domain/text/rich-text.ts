import { Parser } from 'htmlparser2';

/** Rich text is stored as HTML that was written here, from these blocks. Nothing else of what was sent survives. */

export interface Run {
  text: string;
  bold?: boolean;
  italic?: boolean;
  underline?: boolean;
}

export interface Block {
  tag: 'p' | 'h2' | 'h3';
  runs: Run[];
  /** The lists that it lies in, outermost first. */
  lists: ('ul' | 'ol')[];
  /** It begins an item of the last of them. */
  startsItem: boolean;
}

const DEEPEST_LIST = 6;
const UNSEEN = new Set([
  'script',
  'style',
  'template',
  'title',
  'iframe',
  'object',
  'svg',
  'math',
  'noscript',
  'textarea',
]);
const BREAKING = /^(p|div|h[1-6]|li|ul|ol|tr|blockquote|pre|section|article|hr)$/;
const MARKS = new Map<string, 'bold' | 'italic' | 'underline'>([
  ['strong', 'bold'],
  ['b', 'bold'],
  ['em', 'italic'],
  ['i', 'italic'],
  ['u', 'underline'],
]);

/** Text with no tags at all is taken line by line. */
export function readRichText(html: string): Block[] {
  const blocks: Block[] = [];
  const lists: Block['lists'] = [];
  const depth = { bold: 0, italic: 0, underline: 0, unseen: 0 };
  let [block, tag, startsItem]: [Block | undefined, Block['tag'], boolean] = [undefined, 'p', false];

  function add(text: string): void {
    if (depth.unseen > 0 || (!block && text.trim() === '')) return;
    if (!block) blocks.push((block = { tag, runs: [], lists: lists.slice(0, DEEPEST_LIST), startsItem }));
    startsItem = false;
    const marks = { bold: depth.bold > 0, italic: depth.italic > 0, underline: depth.underline > 0 };
    const last = block.runs.at(-1);
    if (last?.bold === marks.bold && last.italic === marks.italic && last.underline === marks.underline)
      last.text += text;
    else block.runs.push({ text, ...marks });
  }

  function cross(name: string, step: 1 | -1): void {
    const mark = MARKS.get(name);
    if (mark) depth[mark] += step;
    if (UNSEEN.has(name)) depth.unseen += step;
    if (name === 'br' && step === 1) add('\n');
    if ((name === 'td' || name === 'th') && step === -1) add(' ');
    if (!BREAKING.test(name)) return;
    block = undefined;
    tag = step === 1 && /^h\d/.test(name) ? (name > 'h2' ? 'h3' : 'h2') : 'p';
    if (name === 'li') startsItem = step === 1;
    if (name === 'ul' || name === 'ol') {
      if (step === 1) lists.push(name);
      else lists.pop();
    }
  }

  new Parser({
    onopentagname: (name) => cross(name, 1),
    onclosetag: (name) => cross(name, -1),
    ontext: (text) => add(text.replace(/[\t\n\r]+/g, ' ')),
  }).end(/<[a-z!/]/i.test(html) ? html : html.replace(/^.*$/gm, '<p>$&</p>'));
  return blocks;
}

function writeRun({ text, bold, italic, underline }: Run): string {
  const escaped = text
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replaceAll('\n', '<br>');
  const tags = [underline && 'u', italic && 'em', bold && 'strong'].filter(Boolean);
  return tags.reduce((inner: string, tag) => `<${tag}>${inner}</${tag}>`, escaped);
}

export function writeRichText(blocks: readonly Block[]): string {
  const open: Block['lists'] = [];
  const parts: string[] = [];
  const closeTo = (length: number): void => {
    while (open.length > length) parts.push(`</li></${open.pop()}>`);
  };
  for (const { tag, runs, lists, startsItem } of blocks) {
    const differs = lists.findIndex((list, at) => list !== open[at]);
    closeTo(differs === -1 ? lists.length : differs);
    if (startsItem && differs === -1 && lists.length > 0) parts.push('</li><li>');
    for (const list of lists.slice(open.length)) parts.push(`<${open[open.push(list) - 1]}><li>`);
    parts.push(`<${tag}>${runs.map(writeRun).join('')}</${tag}>`);
  }
  closeTo(0);
  return parts.join('');
}

export function sanitized(html: string): string {
  return writeRichText(readRichText(html));
}
