import type { ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { useQuery } from '../../device/hooks/use-query';
import { can } from '../../domain/core/permissions';
import { NOTE_LIMITS } from '../../domain/notes/note';
import { addPersonNote, deletePersonNote, listPersonNotes } from '../../domain/notes/person-notes';
import { useWorkplace } from '../../ui/workplace';
import { Notes } from '../individuals';

export function PersonNotes({ personId }: { personId: string }): ReactElement {
  return (
    <Notes
      title="Individual Notes"
      refId={personId}
      limit={NOTE_LIMITS.person}
      readOnly={!can(useWorkplace().user, 'person.modify')}
      notes={useQuery(listPersonNotes, { id: personId })}
      add={useCommand(addPersonNote)}
      remove={useCommand(deletePersonNote)}
    />
  );
}
