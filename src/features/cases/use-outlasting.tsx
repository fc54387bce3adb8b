import type { ReactElement } from 'react';
import { useQuery } from '../../device/hooks/use-query';
import { precautionTypeList } from '../../domain/case-record/lists';
import type { CaseRow } from '../../domain/cases/case-row';
import { outlastingCase } from '../../domain/cases/lasting-precautions';
import { listPrecautions } from '../../domain/cases/list-precautions';
import type { PrecautionRow } from '../../domain/cases/precaution';
import { List } from '../../domain/lists/list';
import { flagLabel, standingFlags } from '../../domain/people/flags';
import { Offer } from '../../ui/layout/offer';
import { useWorkplace } from '../../ui/workplace';

export interface Outlasting {
  kept: PrecautionRow[];
  /** The ids of the case's other open precautions, which start ticked. */
  endingIds: string[];
}

/** The precautions that a person still needs once this case is resolved or deleted. Undefined while that loads. */
export function useOutlasting({ id, personId, person, precautions }: CaseRow): Outlasting | undefined {
  const { data, error } = useQuery(listPrecautions, { personId, size: 1000 }, { shown: false });
  const kinds = new List(precautionTypeList, useWorkplace().precautionTypes);
  if (!data && error === undefined) return undefined;
  const kept = person?.status === 'C' ? outlastingCase(id, data?.content ?? precautions, person.flags, kinds) : [];
  const ending = precautions.filter((each) => each.state !== 'ended' && !kept.some((other) => other.id === each.id));
  return { kept, endingIds: ending.map((each) => each.id) };
}

interface Props {
  infection: CaseRow;
  kept: PrecautionRow[];
  /** What to do about it. */
  children: string;
}

export function OutlastingNote({ infection, kept, children }: Props): ReactElement | null {
  if (kept.length === 0) return null;
  const flags = standingFlags(infection.person?.flags ?? []).map(flagLabel);
  return (
    <Offer>
      They may still need {kept.map(({ displayText }) => displayText).join(' and ')} precautions without this case
      {flags.length > 0 && `, because of: ${flags.join(', ')}`}. {children}
    </Offer>
  );
}
