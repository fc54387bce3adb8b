export const dosages = [
  ...[30, 50, 75, 100, 125, 150, 200, 250, 300, 400, 500, 600, 750, 875].map((amount) => `${amount} mg`),
  '1 g',
  '2 g',
  '3 g',
  '1 tablet',
  '1 application',
  '1 drop',
  'Other',
];

/** In words, because abbreviations such as QD and QID get mistaken for each other. */
export const frequencies = [
  'Once',
  'Once daily',
  'Twice daily',
  'Three times daily',
  'Four times daily',
  'Every 6 hours',
  'Every 8 hours',
  'Every 12 hours',
  'Every other day',
  'Weekly',
  'As needed',
];
