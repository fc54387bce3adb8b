import type { ReactElement } from 'react';
import { REASON_LIMIT } from '../../domain/acknowledgements/acknowledge';
import type { ResultItem } from '../../domain/acknowledgements/new-results';
import { check } from '../../domain/core/problem';
import { offered } from '../../domain/lists/pick-lists';
import { ChoiceField } from '../../ui/fields/choice-buttons';
import { entryOptions } from '../../ui/fields/options';
import { FormDialog } from '../../ui/forms/form-dialog';
import { ReasonDialog } from '../../ui/forms/reason-dialog';
import type { ItemDialogProps } from '../../ui/screens/feature';
import { useWorkplace } from '../../ui/workplace';
import { NewCaseDialog } from '../cases';
import { PersonSummary } from '../person-controls';
import { forWhom, reasonLabel, useAcknowledge } from './use-acknowledge';

type Props = ItemDialogProps<ResultItem>;

const OF_A_FIND = ['No symptoms', 'Likely a contaminant', 'Already dealt with'];
const OF_ONE_WHO_LEFT = ['Passed on to where they are now', 'Their roommates are being screened', 'Nobody was exposed'];
const OF_A_CORRECTION = ['Care has been changed to match', 'It changes nothing'];

function NoActionDialog({ item, dialog }: Props): ReactElement {
  const acknowledge = useAcknowledge(item);
  const ofAFind = item.person?.status === 'C' && item.formerHome !== 'only' ? OF_A_FIND : OF_ONE_WHO_LEFT;
  return (
    <ReasonDialog
      title={reasonLabel(item)}
      saveLabel="Acknowledge"
      usual={item.positive ? ofAFind : OF_A_CORRECTION}
      limit={REASON_LIMIT}
      dialog={dialog}
      onSave={(reason) => acknowledge({ reason }).then(() => `Result acknowledged${forWhom(item)}`)}
    >
      {item.title}
      {forWhom(item)}. The reason is kept with your name.
    </ReasonDialog>
  );
}

function PrecautionsDialog({ item, dialog }: Props): ReactElement {
  const [{ precautionTypes }, acknowledge] = [useWorkplace(), useAcknowledge(item)];
  return (
    <FormDialog
      title="Start precautions"
      initialValues={{ precautionIds: [] as number[] }}
      dialog={dialog}
      onSave={async ({ precautionIds }) => {
        check({ precautionIds: precautionIds.length === 0 && 'Choose at least one' });
        await acknowledge({ precautionIds, caseId: item.lab.caseId ?? item.offeredCaseId ?? undefined });
        return `Precautions started${forWhom(item)}`;
      }}
    >
      {(form) => (
        <>
          {item.person && <PersonSummary person={item.person} named />}
          <ChoiceField
            label="Precautions, from now"
            required
            options={entryOptions(offered(precautionTypes))}
            {...form.getInputProps('precautionIds')}
          />
        </>
      )}
    </FormDialog>
  );
}

export function ResultDialog(props: Props): ReactElement {
  const { item, step, dialog } = props;
  if (step === 'precautions') return <PrecautionsDialog {...props} />;
  if (step === 'none' || !item.person) return <NoActionDialog {...props} />;
  const location = { facilityId: item.facilityId ?? item.lab.facilityId };
  return <NewCaseDialog location={location} person={item.person} result={item} dialog={dialog} />;
}
