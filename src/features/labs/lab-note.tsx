import type { ReactElement } from 'react';
import { useCatchingUp } from '../../device/hooks/use-catching-up';
import { useQuery } from '../../device/hooks/use-query';
import type { CaseRow } from '../../domain/cases/case-row';
import { labNote, type Lab } from '../../domain/labs/lab';
import { listLabs } from '../../domain/labs/list-labs';
import { labResultList, labSourceList } from '../../domain/labs/lists';
import { fullName } from '../../domain/people/person';
import { GeneratedNote } from '../../ui/forms/generated-note';
import { useWorkplace } from '../../ui/workplace';
import { useList } from '../lists';

interface Props {
  opened: Lab;
  infection: CaseRow;
  onClose: () => void;
}

/** The row that was tapped may be from before the last save, so the note is made from the result as it is now. */
export function LabNote({ opened, infection: { person, personId, labRecords }, onClose }: Props): ReactElement {
  const lists = { labResults: useList(labResultList), labSources: useList(labSourceList) };
  const { dateFormat } = useWorkplace().settings;
  const history = useQuery(listLabs, { personId, size: 1000 }, { shown: false }).data?.content ?? [];
  const catchingUp = useCatchingUp();
  const lab = [...labRecords, ...history].find(({ id }) => id === opened.id) ?? opened;
  return (
    <GeneratedNote
      catchingUp={catchingUp}
      text={labNote(lab, person ? fullName(person) : 'This person', dateFormat, lists)}
      onClose={onClose}
    />
  );
}
