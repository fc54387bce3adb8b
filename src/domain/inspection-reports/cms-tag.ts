/** F880, F 880, F-0880, F0880 or "Tag F880". A revisit puts it in braces. E and K tags share the form. */
const TAG = /^(?:(?:F-)?[Tt]ag:? )?\{? ?([FEK]) ?[-‐‑–]? ?(\d{3,4})(?: ?\})?(?::| [-–—](?= ))?(?: |$)/;

/** The tag that the text starts with, spelt as "F880", and what follows it. */
export function leadingTag(text: string): { tag: string; rest: string } | undefined {
  const match = TAG.exec(text);
  if (!match) return undefined;
  return { tag: `${match[1]}${String(Number(match[2])).padStart(3, '0')}`, rest: text.slice(match[0].length) };
}

/** Initial comments and final observations have tags, but cite nothing. */
export const isComment = (tag: string): boolean => /^.(?:000|9999)$/.test(tag);
