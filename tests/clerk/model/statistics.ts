const Z = 1.959964;

export const percentOf = (part, whole) => (whole > 0 ? (100 * part) / whole : null);

function chanceOfAtMost(count, mean) {
  let [term, sum] = [Math.exp(-mean), 0];
  for (let events = 0; events <= count; events++) [sum, term] = [sum + term, (term * mean) / (events + 1)];
  return sum;
}

/** The mean at which this count or fewer has this chance, found by halving. */
function meanWhere(count, chance) {
  let [low, high] = [0, 2 * count + 10];
  while (high - low > 1e-10) {
    const middle = (low + high) / 2;
    if (chanceOfAtMost(count, middle) > chance) low = middle;
    else high = middle;
  }
  return low;
}

const poissonLimits = [];
export const poisson = (count) =>
  (poissonLimits[count] ??= [count === 0 ? 0 : meanWhere(count - 1, 0.975), meanWhere(count, 0.025)]);

export const wilson = (x, n) =>
  [-1, 1].map(
    (sign) => (100 * (2 * x + Z * Z + sign * Z * Math.sqrt(Z * Z + 4 * x * (1 - x / n)))) / (2 * (n + Z * Z)),
  );
