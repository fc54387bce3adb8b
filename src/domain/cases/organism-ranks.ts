import { ORGANISM_RANKS, type CaseFields } from '../case-record/case';

type Ranked = CaseFields['organismDetails'];

/** The first to claim a rank keeps it, and another organism that claims it takes the next that is free. */
export function oneToARank(details: Ranked): Ranked {
  const ranked = details.filter((each, at) => details.findIndex(({ type }) => type === each.type) === at);
  for (const { organism, type } of details) {
    const free = ORGANISM_RANKS.filter((rank) => !ranked.some((each) => each.type === rank));
    const rank = free.find((each) => ORGANISM_RANKS.indexOf(each) > ORGANISM_RANKS.indexOf(type)) ?? free.at(-1);
    if (rank && !ranked.some((each) => each.organism === organism)) ranked.push({ type: rank, organism });
  }
  return ranked;
}
