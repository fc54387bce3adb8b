import { plain } from './sentence';

const POLITE = '(?:please|pls|thanks|no|oops|sorry|ok|okay|actually|just|can you|could you|can we|lets?(?: s)?)';
const LAST = '(?:the |my |that )?(?:last|previous)(?: (?:one|change|step|chart|request))?';
const UNDO = new RegExp(
  `^(?:${POLITE} )*(?:(?:undo|revert)(?: (?:that|it|this|${LAST}))?|(?:go |step )?back(?: (?:one|a step|one step|to ${LAST}))?|(?:put|change|take) (?:it|that) back|previous chart)(?: again)?(?: ${POLITE})*$`,
);

/** Only when that is the whole request: "go back to March" names dates. */
export const asksToUndo = (request: string): boolean => UNDO.test(plain(request));
