const eventsByTitle = {
  Admission: 'A01 A06',
  Move: 'A02',
  Discharge: 'A03 A07',
  Registration: 'A04',
  'Planned admission': 'A05 A14',
  'Change of details': 'A08 A28 A31',
  'Cancelled admission': 'A11',
  'Cancelled move': 'A12',
  'Cancelled discharge': 'A13',
  'Planned move': 'A15',
  'Planned discharge': 'A16',
  'Swap of beds': 'A17',
  Leave: 'A21',
  Return: 'A22',
  'Deleted visit': 'A23',
  'Linked records': 'A24',
  'Cancelled plan': 'A25 A26 A27 A38',
  'Deleted person': 'A29',
  Merge: 'A18 A30 A34 A36 A39 A40',
  'Reassigned visit': 'A43 A44 A45',
  'Change of ID': 'A46 A47',
  'Cancelled leave': 'A52',
  'Cancelled return': 'A53',
};

/** A message's type, such as ADT^A01, in the ward's words. */
export function titleOf(type: string): string {
  const [code, event = ''] = type.split('^');
  if (code === 'ORU' || code === 'OUL') return 'Lab result';
  if (code === 'VXU') return 'Immunization';
  const [title] = Object.entries(eventsByTitle).find(([, events]) => events.split(' ').includes(event)) ?? [];
  return (code === 'ADT' && title) || `Message ${code} ${event}`;
}
