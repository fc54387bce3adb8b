import { antimicrobialFinder } from '../../domain/imports/names/medications';
import { cultureIn, organismIn, resultIn } from '../../domain/imports/names/organisms';
import type { LabFields } from '../../domain/labs/lab';
import type { Code } from '../../domain/organization/codes/codes';
import { organismFacts } from '../../domain/organization/codes/organisms';
import type { Lists } from '../../domain/organization/lists/list';
import type { Segment } from './message';

/** One organism that was looked for or found. */
export interface Finding extends Partial<Pick<LabFields, 'colonyCount' | 'colonyUnit'>> {
  /** The test's code, and which of its isolates this is. */
  code: string;
  isolate: string;
  test: string;
  result: Code<'labResults'>;
  organism: string | undefined;
  /** OBX-11. */
  status: string | undefined;
  susceptibilities: LabFields['susceptibilities'];
  notes: string[];
}

export const RESULT_LISTS = ['organisms', 'medications', 'labResults', 'labProcedures', 'labSources'] as const;
export type Names = Lists<(typeof RESULT_LISTS)[number]>;

const RESISTANCE = /\bbla|\bmcr|\bmec ?[ac]\b|\bvan ?[ab]\b|carbapenem|\bgene\b|lactamase|\besbl\b|inducible/i;
const IDENTIFIES = /cultur|identified|organism|species|isolate|\bcult\b|\bc&s\b/i;
const LOOKS_FOR = /virus|bacteri|\b(rna|dna|ag|antigen|pcr|naa|toxin)\b/i;
const INTERPRETATIONS: Record<string, 'S' | 'I' | 'R' | undefined> = { S: 'S', I: 'I', R: 'R', NS: 'R', SDD: 'I' };

/** SNOMED CT codes that laboratories send with no text. */
const CODED: Record<string, string | undefined> = {
  260373001: 'Detected',
  10828004: 'Positive',
  260415000: 'Not detected',
  260385009: 'Negative',
  419984006: 'Inconclusive',
};

export const blankFinding = (): Finding => ({
  code: '',
  isolate: '',
  test: 'Culture',
  result: 'pending',
  organism: undefined,
  status: undefined,
  susceptibilities: [],
  notes: [],
});

interface Reading {
  findings: Finding[];
  /** Holds the susceptibilities and notes that belong to none of the findings. */
  loose: Finding;
  /** Some result could not be read with certainty. */
  isUnclear: boolean;
}

export function valueOf(obx: Segment): string {
  if (/^C[EWN]/.test(obx.at(2) ?? '')) {
    const code = obx.at(5) ?? '';
    return (
      CODED[code] ?? obx.words(5) ?? Object.values(organismFacts).find(({ snomed }) => snomed === code)?.label ?? code
    );
  }
  return obx
    .repeats(5)
    .map((parts) => parts.filter(Boolean).join(''))
    .join(' ');
}

/** Such as ">100,000 CFU/mL" or "10^5". Of a range, the lower end. */
function countIn(text: string): Pick<Finding, 'colonyCount' | 'colonyUnit'> | undefined {
  const [, digits, power] =
    /(\d[\d,]*(?:\.\d+)?)(?: ?[x×] ?10[\^*e]?(\d+))?/i.exec(text.replace(/(?<![x×\d] ?)10[\^*e](\d)/i, '1x10^$1')) ??
    [];
  if (!digits) return undefined;
  return {
    colonyCount: Number(digits.replaceAll(',', '')) * 10 ** Number(power ?? 0),
    colonyUnit: /\/ ?L\b/.test(text) ? 'cfu/L' : 'cfu/mL',
  };
}

/** Sorts the OBX segments of one order. Questions, vital signs and chemistry are no findings. */
export function readFindings(
  observations: readonly { obx: Segment; parent: string | undefined }[],
  names: Names,
): Reading {
  const findings: Finding[] = [];
  let [isUnclear, isPassedOver] = [false, false];
  const details: { isolate: string | undefined; add: (finding: Finding) => void }[] = [];
  const findDrug = antimicrobialFinder(names.medications.entries);

  for (const { obx, parent } of observations.filter((each) => each.obx.at(29) !== 'QST')) {
    const [test, value, isolate] = [obx.words(3) ?? '', valueOf(obx), obx.at(4) ?? ''];
    const [said, measured] = [resultIn(value), [value, obx.at(6)].filter(Boolean).join(' ')];
    const [sought, named, drug] = [
      organismIn(names.organisms, test),
      organismIn(names.organisms, value),
      findDrug(test),
    ];
    const last = findings.at(-1);
    const attach = (add: (finding: Finding) => void): void =>
      void details.push({ isolate: parent ?? (isolate || last?.isolate), add });
    const find = (result: Finding['result'], organism: string | undefined): void =>
      void findings.push({
        code: obx.at(3) ?? test,
        isolate,
        test,
        result,
        organism,
        status: obx.at(11),
        susceptibilities: [],
        notes: [],
        ...(/cfu|col\/m/i.test(value) && countIn(value.replace(/^.*?(?=[\d,.x×^ ]+(cfu|col))/i, ''))),
      });

    const findGrowth = (): void => {
      const growth = cultureIn(names.organisms, value);
      isUnclear ||= !growth;
      if (!growth) return;
      find(
        growth.result,
        growth.organism ?? (growth.result === 'positive' ? names.organisms.labelFor('unknown') : undefined),
      );
      if (named && /\p{L}[,;(]| \(/u.test(value)) findings.at(-1)?.notes.push(value);
    };
    const isCulture = IDENTIFIES.test(test) && !/gram stain|source|site|comment|date/i.test(test);

    if (/colony count|colonies/i.test(test) || /cfu/i.test(obx.at(6) ?? ''))
      attach((finding) => Object.assign(finding, countIn(measured)));
    else if (named && !sought && !drug) findGrowth();
    else if (RESISTANCE.test(test) && !(sought && said)) {
      if (said === 'positive' || /^y(es)?$/i.test(value)) attach(({ notes }) => notes.push(`${test}: ${value}`));
    } else if (drug && !sought) {
      const result =
        INTERPRETATIONS[obx.at(8) ?? ''] ??
        INTERPRETATIONS[/^(s|i|r)(usc|ens|nterm|esis|$)/i.exec(value)?.[1]?.toUpperCase() ?? ''];
      const medicationId = drug.entry?.id;
      attach(({ susceptibilities, notes }) => {
        const isNew = susceptibilities.every((each) => each.medicationId !== medicationId);
        if (result && medicationId && isNew) susceptibilities.push({ medicationId, result });
        else if (result || /\d/.test(value))
          notes.push([drug.name, /\d/.test(value) && measured, result].filter(Boolean).join(' '));
      });
    } else if (said && sought) find(said, sought);
    else if (said ? IDENTIFIES.test(test) : isCulture && /\p{L}{4}/u.test(value)) findGrowth();
    else if (said && LOOKS_FOR.test(test)) find(said, test.replace(/ (\[|RNA|DNA|Ag|Ab|Ig[GM]).*/, '').slice(0, 250));
    else if ((sought ?? LOOKS_FOR.test(test)) && value && !/^(y|n|yes|no|unk\w*)$/i.test(value)) {
      isPassedOver = true;
      isUnclear ||= /^(A|POS|DET)/.test(obx.at(8) ?? '') && !/^[\d.<>= ]+$/.test(value);
    }
  }

  const [positive, loose] = [findings.filter(({ result }) => result === 'positive'), blankFinding()];
  for (const { isolate, add } of details)
    add((positive.length === 1 ? positive[0] : positive.findLast((each) => each.isolate === isolate)) ?? loose);
  isUnclear ||= findings.length === 0 ? isPassedOver : positive.length > 0 && loose.susceptibilities.length > 0;
  return { findings, loose, isUnclear };
}
