import { expect, test } from 'vitest';
import { afterTurn } from '../../src/domain/assistant/turn';
import { firstChart, vocabularyOf } from '../support/chat';

const vocabulary = vocabularyOf();
const FLU = 'Influenza A, Influenza B';

/** Messages are parted by " > ". */
const after = (talk) =>
  talk.split(' > ').reduce((chart, message) => afterTurn(chart, message, undefined, vocabulary), {
    description: firstChart,
    madeForFacilityIds: [],
    messages: [],
  });

function expectTitle(talk, title) {
  const { understood, title: drawn } = after(talk);
  expect([understood, drawn]).toEqual([true, title]);
}

test.each([
  ['flu', `${FLU} cases`],
  ['how many people got influenza?', `${FLU} cases`],
  ['flu a and b', `${FLU} cases`],
  ['flu outbreaks', `${FLU} outbreaks`],
  ['flu a', 'Influenza A cases'],
  ['flu > without flu b', 'Influenza A cases'],
  ['stomach flu', 'GI cases'],
  ['flu-like illness', 'Influenza-like illness cases'],
  ['parainfluenza', 'Parainfluenza cases'],
  ['H. flu', 'Haemophilus influenzae cases'],
  ['staph aureus', 'Staphylococcus aureus, MRSA cases'],
  ['strep', 'Group A Streptococcus, Streptococcus pneumoniae cases'],
  ['coronavirus', 'SARS-CoV-2, Seasonal coronavirus cases'],
  ['covid', 'SARS-CoV-2 cases'],
  ['pneumonia', 'Pneumonia cases'],
  ['UTIs without a catheter', 'UTI, Without catheter cases'],
  ['quinolones', 'Fluoroquinolones prescriptions'],
  ['flu and UTIs', `${FLU} cases and UTI cases`],
  ['hand hygiene vs infections', 'Hand hygiene compliance and Infection cases'],
  ['MRSA skin infections', 'Skin, MRSA cases'],
])('"%s" names %s', (talk, title) => expectTitle(talk, title));

test.each([
  ['all infection cases', 'Infection cases'],
  ['just show all infections', 'Infection cases'],
  ['all cases including staff', 'Infection cases'],
  ['how many cases did we have?', 'Infection cases'],
  ['now show me UTIs', 'UTI cases'],
  ['start over', 'Infection cases'],
  ['clear the filters', 'Infection cases'],
  ['infection rate', 'Infection rate'],
])('the new question "%s" drops the earlier filters, and keeps the dates', (message, title) => {
  const { description, title: drawn } = after(`confirmed staff flu by organism on Cedar at Harbour View > ${message}`);
  expect([drawn, { ...description, series: firstChart.series }]).toEqual([title, firstChart]);
});

test.each([
  ['by week', 'Confirmed staff UTI cases'],
  ['what about GI?', 'Confirmed staff GI cases'],
  ['and flu?', `Confirmed staff ${FLU} cases`],
  ['only MRSA', 'Confirmed staff UTI, MRSA cases'],
  ['add GI', 'Confirmed staff UTI, GI cases'],
  ['add covid', 'Confirmed staff UTI cases and Confirmed staff SARS-CoV-2 cases'],
  ['show those cases by unit', 'Confirmed staff UTI cases by unit'],
  ['confirmed and suspected', 'Staff UTI cases'],
  ['residents vs staff', 'Confirmed UTI cases by residents and staff'],
  ['what about outbreaks', 'Confirmed UTI outbreaks'],
])('the follow-up "%s" keeps them', (message, title) => {
  const { description, title: drawn } = after(`confirmed staff UTIs on Birch > ${message}`);
  expect([drawn, description.unitIds]).toEqual([title, [4]]);
});

test.each([
  ['days of therapy > prescriptions', 'Prescriptions'],
  ['cipro days of therapy > what about prescriptions', 'Ciprofloxacin prescriptions'],
  ['cipro prescriptions > days of therapy', 'Ciprofloxacin days of therapy'],
  ['days of therapy per 1,000 resident days > raw numbers', 'Days of therapy'],
  ['days of therapy > incidence', 'Infection rate'],
  ['infection rate > infection cases', 'Infection cases'],
  ['UTI rate > cases instead', 'UTI cases'],
  ['UTI rate > only confirmed cases', 'Confirmed UTI rate'],
  ['UTI rate > prevalence', 'UTI prevalence'],
  ['UTIs and hand hygiene > only hand hygiene', 'Hand hygiene compliance'],
])('"%s" draws %s', (talk, title) => expectTitle(talk, title));

test.each([
  ['UTIs', 'show isolation days by week', 'Analysis, Isolation Days'],
  ['UTIs', 'flu shots', 'Analysis, Immunization Rates'],
  ['UTIs', 'what about the attack rate', "each outbreak's page"],
  ['UTIs', 'per 10,000 resident days', 'anything but 1,000'],
  ['UTIs', 'percent of residents with a UTI', 'a percentage'],
  ['UTIs', 'central line days', 'any device but urethral catheters'],
  ['UTIs', 'suprapubic catheter days', 'any device but urethral catheters'],
  ['UTIs', 'CAUTIs per 1,000 resident days', 'anything but catheter days'],
  ['UTIs', 'staff CAUTIs', 'cannot be narrowed'],
  ['catheter days', 'only confirmed', 'cannot be narrowed'],
  ['CAUTI rate', 'as a pie', 'no pie'],
  ['UTIs', 'measles cases', '"measles"'],
  ['UTIs', 'weekly falls', '"falls"'],
  ['UTIs', 'staff outbreaks', 'cannot be narrowed'],
  ['antibiotics', 'prescription rate', 'a rate of prescriptions'],
  ['hand hygiene', 'number of hand hygiene audits', 'anything but compliance'],
  ['hand hygiene', 'PPE compliance', 'PPE audits'],
])('after "%s", says why it cannot draw "%s"', (first, message, why) => {
  const { description, understood, messages } = after(`${first} > ${message}`);
  expect([description, understood, messages.at(-1).message]).toEqual([
    after(first).description,
    false,
    expect.stringContaining(why),
  ]);
});

test.each([
  ['CAUTI', 'Catheter-associated UTIs'],
  ['how many CAUTIs did we have?', 'Catheter-associated UTIs'],
  ['catheter-associated urinary tract infections', 'Catheter-associated UTIs'],
  ['catheter infections by unit', 'Catheter-associated UTIs by unit'],
  ['CAUTI rate', 'Catheter-associated UTI rate'],
  ['catheter-associated UTI rate by facility', 'Catheter-associated UTI rate by facility'],
  ['CAUTIs per 1,000 catheter days', 'Catheter-associated UTI rate'],
  ['catheter-associated UTI per 1000 catheter-days', 'Catheter-associated UTI rate'],
  ['UTIs per 1,000 catheter days', 'Catheter-associated UTI rate'],
  ['CAUTI incidence', 'Catheter-associated UTI rate'],
  ['confirmed Proteus CAUTIs', 'Confirmed Proteus mirabilis catheter-associated UTIs'],
  ['catheter days', 'Catheter days'],
  ['how many Foley days by unit', 'Catheter days by unit'],
  ['device days', 'Catheter days'],
  ['catheters', 'Catheter days'],
  ['catheter utilisation', 'Catheter utilisation'],
  ['device utilization ratio', 'Catheter utilisation'],
  ['utilization', 'Catheter utilisation'],
  ['catheter use as a percent', 'Catheter utilisation'],
  ['catheter utilizaton', 'Catheter utilisation'],
  ['CAUTI rate and utilisation', 'Catheter-associated UTI rate and Catheter utilisation'],
  ['CAUTIs and antibiotics', 'Catheter-associated UTIs and Antibiotic prescriptions'],
  ['CAUTI rate > add catheter days', 'Catheter-associated UTI rate and Catheter days'],
  ['CAUTIs > as a rate', 'Catheter-associated UTI rate'],
  ['CAUTI rate > raw numbers', 'Catheter-associated UTIs'],
  ['CAUTI rate > only confirmed cases', 'Confirmed catheter-associated UTI rate'],
  ['CAUTI rate > only MRSA', 'MRSA catheter-associated UTI rate'],
  ['CAUTI rate > what about GI', 'GI cases'],
  ['catheter days > as a rate', 'Catheter utilisation'],
  ['utilisation > raw numbers', 'Catheter days'],
  ['UTI rate > what about CAUTIs', 'Catheter-associated UTIs'],
  ['UTIs > per 1,000 catheter days', 'Catheter-associated UTI rate'],
  ['UTIs with a catheter', 'UTI, With catheter cases'],
  ['antibiotic utilization', 'Antibiotic prescriptions'],
])('of catheters, "%s" draws %s', (talk, title) => expectTitle(talk, title));

test('says so when a request changes nothing', () => {
  expect(after('UTIs > UTI cases').messages.at(-1).message).toMatch(/^That is what the chart already shows/);
});
