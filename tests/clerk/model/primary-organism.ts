import { standing } from './book';

/** The first positive result is the primary. If it is deleted or corrected, the next takes its place. */
export function choosePrimary(book, infection, formerOrganism) {
  const positives = standing(book.labs)
    .filter((lab) => lab.case === infection && lab.result === 'Positive')
    .toSorted((a, b) => a.collected.localeCompare(b.collected));
  if (positives.includes(infection.primary)) return;
  infection.primary = positives.find(({ organism }) => organism === formerOrganism) ?? positives[0];
}
