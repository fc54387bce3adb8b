/** The entries of the lists in `scope`: a table's rows, or the cards that stand for them in portrait. */
export const rowsOf = (scope, hasText) =>
  scope.locator('tbody > tr, ul[aria-label] > li, :scope:is(ul) > li').filter({ hasText });

/** A list by its name, as a table or as cards. */
export const listIn = (scope, name) =>
  scope.getByRole('table', { name, exact: true }).or(scope.getByRole('list', { name, exact: true }));

/** Chooses from a row's Actions menu. */
export async function actOn(row, action) {
  await row.getByRole('button', { name: /^Actions for/ }).click();
  await row.page().getByRole('menuitem', { name: action, exact: true }).click();
}
