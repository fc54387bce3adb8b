import type { ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { useQuery } from '../../device/hooks/use-query';
import { can } from '../../domain/core/rights';
import { NOTE_LIMITS } from '../../domain/notes/note';
import { addPersonNote, deletePersonNote, listPersonNotes } from '../../domain/notes/person-notes';
import { personRights } from '../../domain/people/rights';
import { Loaded } from '../../ui/layout/query-states';
import { useWorkplace } from '../../ui/workplace';
import { Notes } from '../person-controls';

export function PersonNotes({ personId }: { personId: string }): ReactElement {
  const readOnly = !can(useWorkplace().user, personRights.modify);
  const [add, remove] = [useCommand(addPersonNote), useCommand(deletePersonNote)];
  return (
    <Loaded query={useQuery(listPersonNotes, { id: personId })} what="notes">
      {(notes) => (
        <Notes
          title="Individual Notes"
          refId={personId}
          limit={NOTE_LIMITS.person}
          hideLimit
          readOnly={readOnly}
          notes={notes}
          add={add}
          remove={remove}
        />
      )}
    </Loaded>
  );
}
