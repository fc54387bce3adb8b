/** What each event of HL7's table 0003 means for a home's census. */
const events = {
  admit: 'A01',
  register: 'A04',
  becomeInpatient: 'A06',
  move: 'A02',
  swap: 'A17',
  discharge: 'A03',
  becomeOutpatient: 'A07',
  leave: 'A21',
  return: 'A22',
  cancelAdmission: 'A11',
  cancelMove: 'A12',
  cancelDischarge: 'A13',
  cancelLeave: 'A52',
  cancelReturn: 'A53',
  updateVisit: 'A08',
  updatePerson: 'A28 A31',
  merge: 'A18 A30 A34 A36 A39 A40',
  changeId: 'A46 A47',
  link: 'A24',
  // These delete a visit or a person, or give a visit to someone else. Neither says which stay is meant.
  rearrange: 'A23 A29 A43 A44 A45',
  plan: 'A05 A14 A15 A16 A25 A26 A27 A38',
  // Whereabouts within a day, bed status, accounts, visit numbers, doctors and allergies.
  other: 'A09 A10 A20 A32 A33 A35 A37 A41 A42 A48 A49 A50 A51 A54 A55 A60 A61 A62',
};

export type Action = keyof typeof events;

const typesOf = (...actions: Action[]): string[] =>
  actions.flatMap((action) => events[action].split(' ').map((event) => `ADT^${event}`));

const actions = new Map(
  (Object.keys(events) as Action[]).flatMap((action) => typesOf(action).map((type) => [type, action] as const)),
);

export const actionOf = (type: string): Action | undefined => actions.get(type);

export const ID_MESSAGES = typesOf('merge', 'changeId');

/** Those that leave a resident's stays as they are. */
export const DETAIL_MESSAGES = typesOf('updateVisit', 'updatePerson');
