import { caseLists, caseRecord } from '../case-record/case';
import type { ListChoice } from '../core/fields';
import type { LabelField } from '../core/relabel';
import { type ListName } from '../lists/define-list';
import { chosen, siteRecord } from '../lists/pick-lists';
import { labelsOf } from '../lists/storage';

/** The site that the input gives, or else the one that its case has. */
const siteIn: LabelField['siteIn'] = async (input, store) => {
  const { id, infectionSite } = input as { id: string; infectionSite?: ListChoice };
  return infectionSite
    ? chosen(await store.all(siteRecord), infectionSite)?.id
    : (await store.get(caseRecord, id))?.siteId;
};

/** The labels in a command on a case. The site comes first, because other names are read within it. */
export function caseInputLabels(aliases: Record<string, ListName> = {}): LabelField[] {
  return labelsOf({ infectionSite: 'sites', ...caseLists, ...aliases }).map((field) =>
    ['infectionTypes', 'symptoms', 'customSymptoms'].includes(field.list) ? { ...field, siteIn } : field,
  );
}
