export const table = (title, columns, rows, totals) => ({ title, columns, rows, totals });

export const chart = {
  kind: 'bar',
  unit: 'percent',
  stacked: true,
  title: 'Compliance by moment',
  caption: '% of 1,208 observations',
  categories: [
    { label: 'Before initial resident or resident environment contact', n: 1200 },
    { label: 'Before aseptic procedure', n: 0 },
    { label: 'After body fluid exposure risk', n: 8 },
  ],
  series: [
    { name: 'Complete', color: '#0b7285', values: [66.6, null, 87.5] },
    { name: 'Incomplete', color: '#fab005', values: [20.2, null, 0] },
    { name: 'Missed', color: '#c92a2a', values: [13.2, null, 12.5] },
  ],
  targets: [
    { label: 'Target', value: 90, color: '#212529' },
    { label: 'Below target', value: 75, color: '#868e96' },
  ],
};

export const report = (changes = {}) => ({
  title: 'Hand hygiene',
  details: ['Résidence Sainte-Thérèse', 'All units'],
  dateFormat: 'DD-MM-YYYY',
  charts: [],
  tables: [],
  notes: [],
  ...changes,
});
