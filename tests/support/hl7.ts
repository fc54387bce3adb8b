/** A segment from its fields by number. */
export const segment = (name, fields) =>
  [name, ...Array.from({ length: Math.max(...Object.keys(fields).map(Number)) }, (_, at) => fields[at + 1] ?? '')].join(
    '|',
  );

export const message = (type, ...segments) =>
  [`MSH|^~\\&|Sender|Test Lodge|||20260310090000-0400||${type}|1|P|2.5.1`, ...segments].join('\r');

export const pid = (fields = {}) =>
  segment('PID', { 3: '555^^^^SS~007^^^Lodge^MR', 5: 'Lovell^Ada', 7: '19380325', 8: 'F', ...fields });

export const adt = (event, date, visit = {}, person = {}) =>
  message(`ADT^${event}`, segment('EVN', { 2: date }), pid(person), segment('PV1', { 2: 'I', ...visit }));

export const obx = (test, value, more = {}) =>
  segment('OBX', { 2: 'CWE', 3: `${test.length}^${test}`, 5: `^${value}`, ...more });

export const oru = (status, issued, observations, person = {}) =>
  message(
    'ORU^R01',
    pid(person),
    segment('OBR', { 3: 'L-1', 4: '630-4^Urine culture', 7: '20260306013000+0000', 22: issued, 25: status }),
    ...observations,
  );

/** An order and its dose: by default a standard influenza vaccine, given on 2 March. */
export const dose = (order, fields = {}, ...more) =>
  [
    segment('ORC', { 1: 'RE', 3: order }),
    segment('RXA', { 1: 0, 2: 1, 3: '20260302', 5: '140^Influenza, split virus, trivalent, PF^CVX', ...fields }),
    ...more,
  ].join('\r');

export const vxu = (doses, person = {}) => message('VXU^V04', pid(person), ...doses);
