import { DomUtils, parseDocument } from 'htmlparser2';

/** Some programs put a namespace's prefix on every tag. */
const named =
  (name: string) =>
  (tag: string): boolean =>
    tag.split(':').at(-1) === name;

/** The attributes of each element with this name, in a small part of a workbook. */
export function attributesOf(xml: string, name: string, within?: string): Record<string, string>[] {
  const document = parseDocument(xml, { xmlMode: true });
  const parents = within ? DomUtils.getElementsByTagName(named(within), document) : document;
  return DomUtils.getElementsByTagName(named(name), parents).map(({ attribs }) => attribs);
}
