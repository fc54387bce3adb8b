import type { ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { acknowledgeResistance, REASON_LIMIT } from '../../domain/acknowledgements/acknowledge';
import type { ResistantItem } from '../../domain/acknowledgements/resisted-treatments';
import { fullName } from '../../domain/people/person';
import { ReasonDialog } from '../../ui/forms/reason-dialog';
import type { ItemDialogProps } from '../../ui/screens/feature';
import { TimeOutDialog, TreatmentDialog } from '../treatments';
import { forWhom } from './use-acknowledge';

const USUAL_REASONS = ['The prescriber knows, and continues it', 'It treats something else', 'It has been changed'];

export function ResistantDialog({ item, step, dialog }: ItemDialogProps<ResistantItem>): ReactElement {
  const acknowledge = useCommand(acknowledgeResistance);
  const { person, treatment, lab } = item;
  if (person && step === 'timeOut')
    return <TimeOutDialog treatment={treatment} name={fullName(person)} dialog={dialog} />;
  if (person && step === 'course')
    return (
      <TreatmentDialog of={{ personId: person.id, person }} treatment={treatment} readOnly={false} dialog={dialog} />
    );
  return (
    <ReasonDialog
      title="No action"
      saveLabel="Acknowledge"
      usual={USUAL_REASONS}
      limit={REASON_LIMIT}
      dialog={dialog}
      onSave={async (reason) => {
        await acknowledge({ resultId: lab.id, treatmentId: treatment.id, reason });
        return `Treatment acknowledged${forWhom(item)}`;
      }}
    >
      {item.title}. The reason for going on with it{forWhom(item)} is kept with your name.
    </ReasonDialog>
  );
}
