export const ppeForms = { listed: { 'putting-on': 'Putting on', 'taking-off': 'Taking off' }, unlisted: {} };

export const ppeSteps = {
  listed: {
    'hand-hygiene': 'Hand hygiene',
    gown: 'Gown',
    mask: 'Mask or N95',
    'eye-protection': 'Eye protection',
    gloves: 'Gloves',
  },
  unlisted: {},
};
