import { unitsAt } from './model/homes';

/** Turns a label that the product shows back into the name that the clerk knows. One that is no entry's stays as it is. */
export function firstName(book, list, label, among = '') {
  const entries = Object.entries(book.names[list]);
  return entries.find(([first, { name }]) => name === label && first.startsWith(among))?.[0] ?? label;
}

/** A label that is out of date must not pass for the name that it started with. */
export function knownAs(book, list, label) {
  const first = firstName(book, list, label);
  return (book.names[list][first]?.name ?? label) === label ? first : `${label} (an old name)`;
}

function unitKnownAs(book, label) {
  const [, facility] = /^No unit \((.*)\)$/.exec(label) ?? [];
  if (facility) return `${knownAs(book, 'facilities', facility)} 0`;
  const unitId = knownAs(book, 'units', label);
  return `${unitsAt[1].includes(Number(unitId)) ? 1 : 2} ${unitId}`;
}

const lists = {
  infectionSite: 'sites',
  primaryOrganism: 'organisms',
  precaution: 'precautionTypes',
  immunizationType: 'immunizationTypes',
  vaccineType: 'vaccines',
  facility: 'facilities',
};

export function groupKnownAs(book, groupBy, label) {
  if (groupBy === 'unit') return unitKnownAs(book, label);
  if (groupBy === 'infectionSiteSubType')
    return label.replace(/.*(?=, no type$)/, (site) => knownAs(book, 'sites', site));
  if (groupBy !== 'medication') return groupBy in lists ? knownAs(book, lists[groupBy], label) : label;
  const drugs = label.split(' + ').map((drug) => knownAs(book, 'medications', drug));
  return drugs.toSorted().join(' + ');
}

/** Two rows that turn out to be one thing are kept apart, so that the comparison shows the split. */
export function rowsByName(rows) {
  const byName = {};
  for (const [name, row] of rows) byName[name in byName ? `${name} (a second row)` : name] = row;
  return byName;
}
