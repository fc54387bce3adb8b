import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { can } from '../../domain/core/rights';
import type { Question } from '../../domain/criteria/isolate';
import { describeLab, testDetails, type LabFields } from '../../domain/labs/lab';
import { updateLab } from '../../domain/labs/lab-commands';
import { labRights } from '../../domain/labs/rights';
import { ChoiceButtons } from '../../ui/fields/choice-buttons';
import { labelOptions } from '../../ui/fields/options';
import { ReadOnly } from '../../ui/forms/form-dialog';
import { saveAndTell } from '../../ui/notify';
import { useWorkplace } from '../../ui/workplace';

interface Props {
  questions: readonly Question[];
  labs: readonly LabFields[];
}

/** What the verdict waits for. One tap saves the answer to the lab result. */
export function CriteriaQuestions({ questions, labs }: Props): ReactElement[] {
  const [{ user, settings }, update] = [useWorkplace(), useCommand(updateLab)];

  function answer({ labRecordId: id, field }: Question, value: string): void {
    saveAndTell(update({ id, [field]: value, from: { [field]: null } }), 'Lab result saved');
  }

  return questions.map((question) => {
    const lab = labs.find(({ id }) => id === question.labRecordId);
    return (
      <ReadOnly key={question.labRecordId} when={!can(user, labRights.modify)}>
        <div>
          <ChoiceButtons<string>
            label={question.words}
            options={labelOptions<string>(testDetails[question.field].answers)}
            chosen={[]}
            onTap={(value) => answer(question, value)}
          />
          <Text size="xs">{lab && describeLab(lab, settings.dateFormat)}</Text>
        </div>
      </ReadOnly>
    );
  });
}
