/** As in "A, B and C". */
export const allOf = new Intl.ListFormat('en-GB', { type: 'conjunction' });
