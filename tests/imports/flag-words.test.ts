import { expect, test } from 'vitest';
import { readStrains } from '../../src/domain/flag-import/read-strain';
import { readAcquired, readDevice, readStatus, readWound } from '../../src/domain/flag-import/words';
import { defaultEntries } from '../../src/domain/lists/default-entries';
import { List } from '../../src/domain/lists/list';
import { acquiredLabels, carriageLabels, deviceLabels, woundTypeLabels } from '../../src/domain/people/flags';
import { declared } from '../support/lists';

const organisms = new List(declared('organisms'), defaultEntries(declared('organisms')));
const CPE = 'Carbapenemase-producing Enterobacterales (CPE)';

test.each([
  ['MRSA', 'MRSA', []],
  ['mrsa+', 'MRSA', []],
  ['MRSA positive', 'MRSA', []],
  ['Staph aureus, MRSA', 'MRSA', []],
  ['Methicillin-resistant Staphylococcus aureus (MRSA)', 'MRSA', []],
  ['MRSA - colonized', 'MRSA', [], 'colonised'],
  ['VRE carrier', 'VRE', [], 'colonised'],
  ['ERV', 'VRE', []],
  ['ESBL', 'ESBL-producing organism', []],
  ['ESBL E. coli', 'Escherichia coli', ['esbl']],
  ['E.coli (ESBL)', 'Escherichia coli', ['esbl']],
  ['E. coli BLSE', 'Escherichia coli', ['esbl']],
  ['CPE', CPE, []],
  ['CP-CRE', CPE, []],
  ['CPE/CRE', CPE, []],
  ['CRE', 'Enterobacterales', ['carbapenem']],
  ['Klebsiella pneumoniae KPC', 'Klebsiella pneumoniae', ['carbapenemase']],
  ['CRAB', 'Acinetobacter baumannii', ['carbapenem']],
  ['C. auris', 'Candida auris', []],
  ['C diff infection', 'Clostridioides difficile', [], 'infected'],
])('the organism "%s" is %s', (text, organism, resistance, carriage?) => {
  expect(readStrains(text, organisms)).toEqual([{ organism, resistance, carriage }]);
});

test.each([
  'MDRO',
  'MRSA negative',
  'no MRSA',
  'MRSA?',
  'MRSA -',
  'MRSA (-)',
  'possible VRE',
  'MRSA contact',
  'MRSA cleared',
  'MRSA pending',
  'Yes',
])('"%s" is no certain organism', (text) => expect(readStrains(text, organisms)).toBeUndefined());

const eachOf = (table) =>
  Object.entries(table).flatMap(([code, texts]) => texts.split('; ').map((text) => [text, code]));

test.each(
  eachOf({
    urinary: 'Catheter; Urinary catheter; Indwelling cath 14Fr; Sonde vésicale',
    catheter: 'Foley; Foley catheter #16, 10 mL balloon; Indwelling urethral catheter; IUC; Sonde urétrale',
    suprapubic: 'SPC; Suprapubic catheter; Supra-pubic; S/P cath; Suprapubic Foley; Sonde sus-pubienne',
    centralLine:
      'PICC; PICC line, left arm; Central line; Central venous catheter; Port-a-Cath; Dialysis catheter; Cathéter veineux central',
    feedingTube: "PEG; PEG tube; G-tube; GJ tube; NG tube; Feeding tube; Gastrostomie; Sonde d'alimentation",
    tracheostomy: 'Trach; Tracheostomy tube, cuffed; Trachéostomie',
    none: 'Peripheral IV; Midline; Condom catheter; In-and-out; In & out cath; Intermittent catheterization; Colostomy; Nephrostomy tube',
    undefined: 'IV; Line; Tube; Port; No Foley; Foley removed; Foley/SPC; Foley?; Oxygen; Yes',
  }),
)('the device "%s" is %s', (text, code) => expect(String(readDevice(text))).toBe(code));

test.each(
  eachOf({
    pressure: 'Pressure injury; Stage 3 pressure ulcer; Unstageable PU; Bedsore',
    diabetic: 'Diabetic foot ulcer; DFU; Ulcère du pied diabétique',
    venous: 'Venous ulcer; Venous stasis ulcer; Ulcère veineux',
    surgical: 'Unhealed surgical wound; Surgical incision',
    other: 'Other chronic wound; Arterial ulcer',
    none: 'Skin tear; Abrasion',
    undefined: 'Ulcer; Wound; Stage 2; Healed pressure ulcer',
  }),
)('the wound "%s" is %s', (text, code) => expect(String(readWound(text))).toBe(code));

test('reads each choice that the Import page offers for an unknown value', () => {
  expect(Object.values(deviceLabels).map(readDevice)).toEqual(Object.keys(deviceLabels));
  expect(Object.values(woundTypeLabels).map(readWound)).toEqual(Object.keys(woundTypeLabels));
  expect(Object.values(acquiredLabels).map(readAcquired)).toEqual(Object.keys(acquiredLabels));
  expect(Object.values(carriageLabels).map(readStatus)).toEqual(Object.keys(carriageLabels));
});
