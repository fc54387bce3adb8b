import { Button, Group, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { useQuery } from '../../device/hooks/use-query';
import { can } from '../../domain/core/rights';
import { forgetWording, listWordings, type Wording } from '../../domain/lab-reports/wordings';
import { describeCount } from '../../domain/labs/colony-count';
import { labResultList } from '../../domain/labs/lists';
import { describeResistance } from '../../domain/lists/resistance';
import { labRights } from '../../domain/labs/rights';
import { useConfirm } from '../../ui/forms/confirm-dialog';
import { Detail } from '../../ui/layout/facts';
import { Section } from '../../ui/layout/page';
import { saveAndTell } from '../../ui/notify';
import { showInstant, useWorkplace } from '../../ui/workplace';
import { useList } from '../lists';

export function RememberedWordings(): ReactElement | null {
  const [workplace, labResults, confirm] = [useWorkplace(), useList(labResultList), useConfirm()];
  const [{ data: wordings = [] }, forget] = [useQuery(listWordings, {}), useCommand(forgetWording)];
  if (wordings.length === 0) return null;
  const meaningOf = ({ results, resistance }: Wording): string =>
    [
      ...results.map((each) =>
        [
          each.result && labResults.labelFor(each.result),
          each.organism,
          describeResistance(each.resistance),
          describeCount(each),
        ]
          .filter(Boolean)
          .join(', '),
      ),
      describeResistance(resistance),
    ]
      .filter(Boolean)
      .join('; ') || 'No result';
  const ask = ({ id }: Wording): void =>
    confirm.ask({
      title: 'Forget this wording?',
      children: 'It will wait for a person again. Results that were read by it stay as they are.',
      onConfirm: () => saveAndTell(forget({ id }), 'Wording forgotten'),
    });
  return (
    <Section title="Remembered wordings" note={String(wordings.length)} collapsible>
      {wordings.map((wording) => (
        <Group key={wording.id} justify="space-between" wrap="nowrap">
          <div style={{ overflowWrap: 'anywhere' }}>
            <Text>“{wording.wording}”</Text>
            <Text fw={600}>{meaningOf(wording)}</Text>
            <Detail>
              {[wording.sender, wording.updatedBy, showInstant(workplace, wording.updated)].filter(Boolean).join(' · ')}
            </Detail>
          </div>
          <Button
            variant="default"
            flex="none"
            disabled={!can(workplace.user, labRights.modify)}
            onClick={() => ask(wording)}
          >
            Forget
          </Button>
        </Group>
      ))}
      {confirm.dialog}
    </Section>
  );
}
