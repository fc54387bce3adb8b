import { antimicrobialFinder } from '../../domain/imports/names/medications';
import { organismIn, resultIn } from '../../domain/imports/names/organisms';
import type { LabFields } from '../../domain/labs/lab';
import type { AnyEntry } from '../../domain/organization/lists/entry';
import type { Segment } from './message';

/** One organism that was looked for or found. */
export interface Finding extends Partial<Pick<LabFields, 'colonyCount' | 'colonyUnit'>> {
  /** The test's code, and which of its isolates this is. */
  code: string;
  isolate: string;
  test: string;
  result: string;
  organism: string | undefined;
  /** OBX-11. */
  status: string | undefined;
  susceptibilities: LabFields['susceptibilities'];
  notes: string[];
}

export interface Names {
  organisms: string[];
  medications: AnyEntry[];
}

const RESISTANCE = /\bbla|\bmcr|\bmec ?[ac]\b|\bvan ?[ab]\b|carbapenem|\bgene\b|lactamase|\besbl\b|inducible/i;
const IDENTIFIES = /cultur|identified|organism|species|isolate|\bcult\b|\bc&s\b/i;
const LOOKS_FOR = /virus|bacteri|\b(rna|dna|ag|antigen|pcr|naa|toxin)\b/i;
const INTERPRETATIONS: Record<string, 'S' | 'I' | 'R' | undefined> = { S: 'S', I: 'I', R: 'R', NS: 'R', SDD: 'I' };

function valueOf(obx: Segment): string {
  if (/^C[EWN]/.test(obx.at(2) ?? '')) return obx.words(5) ?? '';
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
): Finding[] {
  const findings: Finding[] = [];
  const details: { isolate: string | undefined; add: (finding: Finding) => void }[] = [];
  const findDrug = antimicrobialFinder(names.medications);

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
    const find = (result: string, organism: string | undefined): void =>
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

    if (/colony count|colonies/i.test(test) || /cfu/i.test(obx.at(6) ?? ''))
      attach((finding) => Object.assign(finding, countIn(measured)));
    else if (named && !sought && !drug) find(said ?? 'Positive', named);
    else if (RESISTANCE.test(test) && !(sought && said)) {
      if (said === 'Positive' || /^y(es)?$/i.test(value)) attach(({ notes }) => notes.push(`${test}: ${value}`));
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
    } else if (said && (sought ?? IDENTIFIES.test(test)))
      find(said, sought ?? (said === 'Positive' ? 'Unknown' : undefined));
    else if (said && LOOKS_FOR.test(test)) find(said, test.replace(/ (\[|RNA|DNA|Ag|Ab|Ig[GM]).*/, '').slice(0, 250));
    else if (IDENTIFIES.test(test) && /\p{L}{4}/u.test(value) && !/gram stain|source|site|comment|date/i.test(test))
      find('Positive', value.slice(0, 250));
  }

  const positive = findings.filter(({ result }) => result === 'Positive');
  for (const { isolate, add } of details) {
    const owner = positive.length === 1 ? positive[0] : positive.findLast((each) => each.isolate === isolate);
    if (owner) add(owner);
  }
  return findings;
}
