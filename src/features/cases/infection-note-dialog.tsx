import { useRef, type ReactElement } from 'react';
import { useCatchingUp } from '../../device/hooks/use-catching-up';
import { useCommand } from '../../device/hooks/use-command';
import { addCaseNote } from '../../domain/cases/case-notes';
import type { CaseRow } from '../../domain/cases/case-row';
import { infectionNote } from '../../domain/cases/describe-case';
import { inParts, NOTE_LIMITS } from '../../domain/notes/note';
import { GeneratedNote } from '../../ui/forms/generated-note';
import { saveAndTell } from '../../ui/notify';
import { useWorkplace, zoneAt } from '../../ui/workplace';

interface Props {
  infection: CaseRow;
  readOnly: boolean;
  /** The parts of the case with changes that the note cannot know of. */
  unsaved: string[];
  onClose: () => void;
}

export function InfectionNoteDialog({ infection, readOnly, unsaved, onClose }: Props): ReactElement {
  const workplace = useWorkplace();
  const add = useCommand(addCaseNote);
  const catchingUp = useCatchingUp();
  const adding = useRef(false);

  async function addAll(text: string): Promise<void> {
    adding.current = true;
    try {
      // Last part first, so that they read in order in a list that is newest first.
      for (const content of inParts(text, NOTE_LIMITS.case).toReversed()) await add({ refId: infection.id, content });
      onClose();
    } finally {
      adding.current = false;
    }
  }

  return (
    <GeneratedNote
      catchingUp={catchingUp}
      title="Infection Note"
      warning={unsaved.length > 0 && `This leaves out your unsaved changes under ${unsaved.join(' and ')}.`}
      text={infectionNote(infection, workplace.settings, zoneAt(workplace, infection.facilityId))}
      onClose={onClose}
      action={{
        label: 'Auto-add to Case Notes',
        disabled: readOnly,
        run: (text) => !adding.current && saveAndTell(addAll(text), 'Added to the case notes'),
      }}
    />
  );
}
