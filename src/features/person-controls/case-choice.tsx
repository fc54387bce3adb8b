import type { GetInputPropsReturnType } from '@mantine/form';
import type { ReactElement } from 'react';
import { useQuery } from '../../device/hooks/use-query';
import { isOpen } from '../../domain/case-record/case';
import type { CaseRow } from '../../domain/cases/case-row';
import { searchCases } from '../../domain/cases/search-cases';
import { ChoiceButtons } from '../../ui/fields/choice-buttons';
import { showDate, useWorkplace } from '../../ui/workplace';

const NO_CASE = 'none';

/** Undefined while they load. If they cannot be read there are none, so that the form still opens. */
export function useCasesOf(personId: string): CaseRow[] | undefined {
  const { data, error } = useQuery(searchCases, { personId, size: 1000 }, { shown: false });
  return data?.content ?? (error === undefined ? undefined : []);
}

interface Props extends GetInputPropsReturnType {
  cases: readonly CaseRow[];
  /** As the form opened. */
  record: { id?: string; caseId?: string | null };
}

/** Which of a person's open cases a precaution or a treatment is for, if any. */
export function CaseChoice({ cases, record, value, error, onChange }: Props): ReactElement | null {
  const workplace = useWorkplace();
  const linked = cases.find(({ id }) => id === record.caseId);
  // A saved link is cleared before it is changed.
  const offered = linked && record.id ? [linked] : cases.filter((each) => each === linked || isOpen(each));
  if (offered.length === 0) return null;
  const options = offered.map(({ id, infectionSite, onsetDate }) => ({
    value: id,
    label: `${infectionSite}, onset ${showDate(workplace, onsetDate)}`,
  }));
  return (
    <ChoiceButtons
      label="Case"
      options={[{ value: NO_CASE, label: 'No case' }, ...options]}
      chosen={[offered.find(({ id }) => id === value)?.id ?? NO_CASE]}
      error={error}
      onTap={(id) => onChange(id === NO_CASE ? null : id)}
    />
  );
}
