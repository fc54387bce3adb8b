import type { CaseFields } from '../case-record/case';
import type { Reader } from '../core/store';
import { organismFacts } from '../labs/codes/organisms';
import type { Code } from '../lists/define-list';
import { readLists } from '../lists/storage';

type Disease = Code<'infectionTypes' | 'sites'>;

/** Every other disease has the code of its organism, or has no one organism. */
const causes: Partial<Record<Disease, Code<'organisms'>>> = {
  'covid-19': 'sars-cov-2',
  'herpes-zoster': 'varicella-zoster',
  fungal: 'fungus',
  'oral-candidiasis': 'candida',
};

function causeOf(disease: Disease | null): Code<'organisms'> | undefined {
  if (disease === null) return undefined;
  return causes[disease] ?? (disease in organismFacts ? (disease as Code<'organisms'>) : undefined);
}

/** The organism that a case's type or site names, as in "Scabies", whether or not a lab has found it. */
export type Diagnosed = (infection: CaseFields) => string | null;

export async function readDiagnosed(store: Reader): Promise<Diagnosed> {
  const { sites, infectionTypes, organisms } = await readLists(store, 'sites', 'infectionTypes', 'organisms');
  return ({ siteId, infectionType }) => {
    const code = causeOf(infectionTypes.ofSite(siteId).codeOf(infectionType)) ?? causeOf(sites.codeOf(siteId));
    return code ? organisms.labelFor(code) : null;
  };
}
