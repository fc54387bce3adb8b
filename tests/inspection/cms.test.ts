import { jsPDF } from 'jspdf';
import { expect, test } from 'vitest';
import { readReport } from '../../src/documents/inspection/read-report';
import { cmsReport, pdfOf } from '../support/inspection-reports';

const read = async (bytes) => (await readReport(bytes)).proposals;
const cited = async (bytes) => (await read(bytes)).map((found) => `${found.deficiencyType} ${found.scopeSeverity}`);
const narrative = (count) => Array.from({ length: count }, (_, at) => `Resident ${at} was seen at the sink`).join(' ');

test.each(['F880', 'F 880', 'F-0880', 'F0880', 'F 0880', 'F-880', '{F 880}'])('reads the tag "%s"', async (tag) => {
  const text = 'Infection Prevention & Control\nCFR(s): 483.80(a)(1)\nBased on observation, hands were not cleaned.';
  expect(await read(cmsReport([{ tag, letter: 'D', text }]))).toEqual([
    { deficiencyType: 'F880', description: text, severityLevel: 'Medium', scopeSeverity: 'D', dueDate: null },
  ]);
});

test('rates A to C low, D to F medium and G to L high, and a missing letter medium', async () => {
  const letters = [...'A B C D E F G H I J K L'.split(' '), ''];
  const found = await read(cmsReport(letters.map((letter, at) => ({ tag: `F ${600 + at}`, letter, text: 'Care' }))));
  expect(found.map(({ scopeSeverity }) => scopeSeverity ?? '')).toEqual(letters);
  expect(found.map(({ severityLevel }) => severityLevel).join(' ')).toBe(
    'Low Low Low Medium Medium Medium High High High High High High Medium',
  );
});

test('joins a finding across pages, with no header, footer, "Continued From" or plan of correction', async () => {
  const findings = [
    { tag: 'F 880', letter: 'E', text: narrative(130), plan: `F 881 SS=L\nF 880\n${narrative(60)}` },
    { tag: 'F 883', letter: 'G', text: narrative(90), plan: 'F690 was reviewed too.' },
  ];
  expect(await read(cmsReport(findings))).toMatchObject([
    { deficiencyType: 'F880', scopeSeverity: 'E', description: findings[0].text },
    { deficiencyType: 'F883', scopeSeverity: 'G', description: findings[1].text },
  ]);
});

test('takes no mention of a tag for a finding, even where wrapping starts a line with it', async () => {
  const text =
    'Infection Control\nSee F881 and the last survey.\nF441 SS=K was cited then.\nF 690\nF757 Unnecessary Drugs';
  expect(await cited(cmsReport([{ tag: 'F 880', letter: 'D', text }]))).toEqual(['F880 D']);
});

test('keeps the letter of a tag on the last line of a page', async () => {
  const filler = { tag: 'F 550', letter: 'B', text: Array(43).fill('Rights.').join('\n') };
  expect(await cited(cmsReport([filler, { tag: 'F 880', letter: 'J', text: narrative(4) }]))).toEqual([
    'F550 B',
    'F880 J',
  ]);
});

test('reads a report in one column', async () => {
  const lines = [
    'F880 SS=F Infection Control',
    'The home had been cited before under',
    'F441 (SS=D) in an earlier survey.',
    'F690 was not cited.',
    'Tag F881: Antibiotic Stewardship',
    'Scope/Severity: E',
  ];
  expect(await cited(pdfOf([lines.map((text, row) => [text, 60, 100 + row * 11])]))).toEqual(['F880 F', 'F881 E']);
});

test('reads the public copy, which words the severity and repeats the tag on each page', async () => {
  const page = (text) => [
    ['F 0880', 28, 200],
    [text, 170, 200],
    ['Level of Harm - Minimal harm or', 28, 222],
    [`${text} Again.`, 170, 222],
    ['potential for actual harm', 28, 233],
    ['Residents Affected - Some', 28, 255],
    ['(continued on next page)', 170, 700],
  ];
  expect(await read(pdfOf([page('One.'), page('Two.')]))).toMatchObject([
    { deficiencyType: 'F880', scopeSeverity: 'E', description: 'One.\nOne. Again.\nTwo.\nTwo. Again.' },
  ]);
});

test('cuts a long finding to 5,000 characters, with an ellipsis', async () => {
  const [{ description }] = await read(cmsReport([{ tag: 'F 880', letter: 'D', text: 'a'.repeat(9000) }]));
  expect(description).toMatch(/^[a ]{4998,4999}…$/);
});

test('leaves a slanted watermark out of the text', async () => {
  const pdf = new jsPDF({ unit: 'pt' })
    .text('F880 SS=D Infection Control', 60, 100)
    .text('DRAFT', 99, 400, { angle: 45 });
  expect(await read(new Uint8Array(pdf.output('arraybuffer')))).toMatchObject([{ description: 'Infection Control' }]);
});
