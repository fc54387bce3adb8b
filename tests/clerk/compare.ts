/** How far a figure may be from the clerk's, which is never rounded. */
function leeway(path) {
  if (/(percent|compliance|strict|attackRate)$|(handHygiene|ppe)\..*interval|handHygieneChart/.test(path))
    return 0.0501;
  if (path.startsWith('committeeReport') && path.endsWith('days')) return 0.5001;
  return path.startsWith('committeeReport') && /rate$|interval|Chart/.test(path) ? 0.00501 : 0.00001;
}

const isBlank = (value) => value === undefined || value === null || value === false;
const isBranch = (value) => typeof value === 'object' && value !== null;

/** A row that is left out counts nothing. But a rate or a share of 0 is not the same as none. */
const MAY_BE_LEFT_OUT = /(?<!rate|percent|compliance|strict|attackRate|mean|upper|lower)$/;

function differences(path, first, second) {
  if (first === second) return [];
  if (isBranch(first) || isBranch(second)) {
    const keys = Object.keys({ ...first, ...second });
    return keys.flatMap((key) => differences(`${path}.${key}`, first?.[key], second?.[key]));
  }
  if (isBlank(first) && isBlank(second)) return [];
  if (!first && !second && MAY_BE_LEFT_OUT.test(path)) return [];
  const isClose =
    [first, second].every(Number.isFinite) && Math.abs(first - second) <= leeway(path) + Math.abs(first) * 1e-9;
  return isClose ? [] : [{ path, first, second }];
}

/** Each question that two sides answer differently, with the figures that differ. */
export function disagreements(questions, sides) {
  const [[firstSide, firsts], [secondSide, seconds]] = Object.entries(sides);
  return questions.flatMap(({ outbreak, ...question }, at) => {
    const figures = differences(question.about, firsts[at], seconds[at]);
    if (figures.length === 0) return [];
    const lines = figures.map(({ path, first, second }) => `  ${path}: ${firstSide} ${first}, ${secondSide} ${second}`);
    const asked = JSON.stringify({ ...question, outbreak: outbreak?.id });
    return { question, paths: figures.map(({ path }) => path), words: [asked, ...lines.slice(0, 8)].join('\n') };
  });
}
