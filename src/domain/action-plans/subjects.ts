/** What a plan of correction usually says, by subject. Every sentence is a promise: none says that a thing was done. */

export type Evidence = 'handHygiene' | 'antibiotics' | 'immunization' | 'infections';

export interface Elements {
  affected: string;
  others: string;
  measures: string;
  monitoring: string;
}

export interface Subject extends Elements {
  tags: number[];
  words: RegExp;
  evidence: Evidence[];
}

const committee =
  'The results will go to the quality assurance committee each month, until it decides that the correction has held.';

const subjects: Subject[] = [
  {
    tags: [881, 757],
    words: /antibiotic|antimicrobial|stewardship|unnecessary drug/i,
    evidence: ['antibiotics'],
    affected:
      'The prescriber and the pharmacist will review the antibiotic orders of [Fill in: the residents cited], and stop or change any that the findings and cultures do not support.',
    others:
      'Every antibiotic order of the last [Fill in: number] days will be checked for an indication, a stop date, and the minimum criteria for starting it.',
    measures:
      'Nurses will record symptoms against the minimum criteria before calling the prescriber. Each course will get a time-out 48 to 72 hours after it starts. Nurses and prescribers will be taught this by [Fill in: date].',
    monitoring: `Starts without criteria and overdue time-outs will be counted each week, against a goal of [Fill in: goal]. Prescribers will get their own figures. ${committee}`,
  },
  {
    tags: [883, 887, 888],
    words: /immuni[sz]|vaccin/i,
    evidence: ['immunization'],
    affected:
      '[Fill in: the people cited] will be told the benefits and side effects of the vaccine and offered it. Their consent, refusal or contraindication will be recorded.',
    others:
      'Every immunization record will be checked for teaching, an offer and its outcome. Anyone who is due will be offered the vaccine.',
    measures:
      'Immunization status will be checked at each admission and at the start of each season. The nurses who do this will be taught the steps by [Fill in: date].',
    monitoring: `The records of all new admissions will be audited each month, and coverage compared with a goal of [Fill in: goal]. ${committee}`,
  },
  {
    tags: [882],
    words: /preventionist|IPAC lead|infection prevention and control lead/i,
    evidence: [],
    affected:
      '[Fill in: name and qualifications] will be designated to lead the infection prevention and control program, and will review the care of any resident cited.',
    others: 'The lead will review the infections, precautions and antibiotic orders of all current residents.',
    measures:
      'The lead will have [Fill in: number] hours on site each week for this work, will finish specialized training by [Fill in: date], and will have a named deputy.',
    monitoring: `The administrator will check the lead's hours, training and committee attendance each month. ${committee}`,
  },
  {
    tags: [884, 885],
    words: /NHSN|report\w* to (the )?(director|public health)|inform\w* (the )?(residents|families)/i,
    evidence: [],
    affected: 'The missing reports or notices will be sent to [Fill in: who should have had them].',
    others:
      'The cases and outbreaks of the last [Fill in: number] months will be compared with what was reported, and any gap will be closed.',
    measures:
      'One person and a deputy will be responsible for reporting, with each deadline in a calendar. Proof of each report will be kept.',
    monitoring: `The administrator will check the proof of reporting each week. ${committee}`,
  },
  {
    tags: [886],
    words: /\b(covid|sars|infection|outbreak)\b.*\btesting\b/i,
    evidence: ['infections'],
    affected: '[Fill in: the people cited] will be assessed, and tested as current guidance requires.',
    others: 'The test records of residents and staff will be compared with the dates of symptoms and exposures.',
    measures:
      'The testing procedure will say who is tested, when, and where results and refusals are recorded. Nurses will be taught it by [Fill in: date].',
    monitoring: `Each new case will be audited for a timely test and a recorded result. ${committee}`,
  },
  {
    tags: [690],
    words: /catheter|urinary tract/i,
    evidence: ['infections'],
    affected:
      '[Fill in: the residents cited] will be assessed for signs of infection. The need for any catheter will be reviewed, and the care plan brought up to date.',
    others: 'Every resident with a catheter or a recent urinary infection will be reviewed in the same way.',
    measures:
      'Each catheter will have a recorded reason and a review date. Nursing staff will show correct catheter care by [Fill in: date].',
    monitoring: `Catheter care will be observed [Fill in: number] times a week, and urinary infection rates followed each month. ${committee}`,
  },
  {
    tags: [945],
    words: /\b(infection|IPAC)\b.*\b(training|orientation)\b/i,
    evidence: ['handHygiene'],
    affected: '[Fill in: the staff cited, by role] will complete infection control training before their next shift.',
    others: 'The training records of all staff, contracted staff and volunteers will be checked.',
    measures:
      'Infection control training will be part of orientation and repeated each year, with a record of who has shown the skills.',
    monitoring: `Training records will be audited each month. ${committee}`,
  },
  {
    tags: [880, 441],
    words:
      /infection (prevention|control)|hand hygiene|\bIPAC\b|\bPPE\b|(additional|contact|droplet|barrier|based) precautions|outbreak|246\/22, s\. ?102/i,
    evidence: ['handHygiene', 'infections'],
    affected:
      '[Fill in: the residents cited] will be assessed for signs of infection, and their precautions and care plans checked. The staff involved will be retrained in [Fill in: the practice cited].',
    others:
      'All residents whom the same staff cared for will be watched for new symptoms. Every resident on precautions will be checked for the right sign and supplies.',
    measures:
      'The procedure for the practice cited will be reviewed, and its root cause looked for. All staff will be taught it, and will show hand hygiene and the use of protective equipment, by [Fill in: date].',
    monitoring: `Hand hygiene and protective equipment will be audited [Fill in: number] times a week across all shifts, against a goal of [Fill in: goal]. Staff will be coached on the spot. ${committee}`,
  },
];

const anyOther: Subject = {
  tags: [],
  words: /./,
  evidence: [],
  affected: '[Fill in: the residents cited] will be assessed, and [Fill in: what will be put right for them].',
  others:
    '[Fill in: which residents or records] will be reviewed for the same problem, and any that is found will be put right.',
  measures:
    'The root cause will be looked for. [Fill in: the procedure or system that will change], and the staff concerned will be taught it by [Fill in: date].',
  monitoring: `[Fill in: what will be audited, how often, and the goal]. ${committee}`,
};

/** A federal tag settles it. Otherwise only the finding's title or citation does: its text may mention anything. */
export function subjectOf(cited: string, description: string | null): Subject {
  const tag = /\bF[ -]?(\d{3,4})\b/i.exec(cited)?.[1];
  if (tag) return subjects.find(({ tags }) => tags.includes(Number(tag))) ?? anyOther;
  const [title = ''] = (description ?? '').split(/\n|\. /);
  const about = (text: string): Subject | undefined => subjects.find(({ words }) => words.test(text));
  return about(title) ?? about(cited) ?? anyOther;
}
