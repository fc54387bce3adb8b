/** The clerk's own record of what people said had happened. Nothing in it is read back from the product. */
export const newBook = (now, names) => ({
  now,
  /** Today's name for each entry of each list, by the name that it started with. */
  names,
  /** By facility, the day on which its first stay was entered. */
  wentLive: {},
  people: [],
  cases: [],
  labs: [],
  courses: [],
  precautions: [],
  doses: [],
  outbreaks: [],
  observations: [],
  ppeAudits: [],
  typedDays: [],
  merges: [],
});

export const standing = (facts) => facts.filter((fact) => !fact.deleted);
export const residentsIn = (book) => standing(book.people).filter((person) => !person.isStaff);
export const staffIn = (book) => standing(book.people).filter((person) => person.isStaff);
export const distinct = (items) => [...new Set(items)];
