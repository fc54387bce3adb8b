import type { ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { useQuery } from '../../device/hooks/use-query';
import { CRITERIA_LABELS, criteriaOf } from '../../domain/case-record/case';
import type { CaseRow } from '../../domain/cases/case-row';
import { definitionsMet, describeOutcome, measurementsOf, symptomNames } from '../../domain/cases/describe-case';
import { mergeCases } from '../../domain/merges/merge-cases';
import { previewCaseMerge } from '../../domain/merges/previews';
import { FormDialog } from '../../ui/forms/form-dialog';
import { Hint } from '../../ui/layout/page';
import { showDate, useWorkplace } from '../../ui/workplace';
import { effectFacts, MergePreview } from '../merges';

interface Props {
  kept: CaseRow;
  other: CaseRow;
  onClose: () => void;
}

/** What either case says that the merged one may have no room for. */
const particularsOf = (row: CaseRow): string[] =>
  [
    row.infectionType,
    row.origin,
    ...measurementsOf(row),
    ...row.organismDetails.map(({ organism }) => organism),
  ].filter((each) => each !== null);

export function MergeCasesDialog({ kept, other, onClose }: Props): ReactElement {
  const workplace = useWorkplace();
  const { dateFormat, rulesEngineEnabled } = workplace.settings;
  const input = { id: kept.id, otherId: other.id };
  const [merge, preview] = [useCommand(mergeCases), useQuery(previewCaseMerge, input)];
  return (
    <FormDialog
      title="Merge the two cases?"
      saveLabel="Merge"
      saveDisabled={!preview.data?.result}
      dialog={{ close: onClose }}
      onSave={() => merge(input).then(() => 'Cases merged')}
    >
      <MergePreview
        query={preview}
        facts={({ infection, ...effects }) => [
          ['Case', [infection.infectionSite, infection.infectionType, infection.origin].filter(Boolean).join(', ')],
          ['Onset', [showDate(workplace, infection.onsetDate), infection.location].filter(Boolean).join(', ')],
          ['Status', infection.confirmed ? 'Confirmed' : 'Suspected'],
          ['Symptoms', symptomNames(infection).join(', ')],
          ['Measurements', measurementsOf(infection).join(', ')],
          ['Organism', infection.primaryOrganism],
          [
            'McGeer surveillance',
            rulesEngineEnabled &&
              [CRITERIA_LABELS[criteriaOf(infection)], definitionsMet(infection)].filter(Boolean).join(': '),
          ],
          ['Outcome', describeOutcome(infection, dateFormat)],
          ...effectFacts(effects),
          [
            'Left out',
            [...new Set([kept, other].flatMap(particularsOf))]
              .filter((each) => !particularsOf(infection).includes(each))
              .join(', '),
          ],
        ]}
      />
      <Hint>
        The case keeps every sign that either had: the worse of each measurement, and no normal reading that would
        overrule a tick. You can undo this from the case.
      </Hint>
    </FormDialog>
  );
}
