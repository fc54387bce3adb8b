/** The entries of the lists in `scope`: a table's rows, or the cards that stand for them in portrait. */
export const rowsOf = (scope) => scope.locator('tbody > tr, ul[aria-label] > li');
