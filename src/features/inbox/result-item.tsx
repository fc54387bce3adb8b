import { Button, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { describeActions } from '../../domain/acknowledgements/acknowledgement';
import type { ResultItem } from '../../domain/acknowledgements/new-results';
import { can } from '../../domain/core/rights';
import { textOf } from '../../domain/lists/pick-lists';
import { treatmentRights } from '../../domain/treatments/rights';
import { Hint } from '../../ui/layout/page';
import { saveAndTell } from '../../ui/notify';
import type { ItemProps } from '../../ui/screens/feature';
import { showDate, useWorkplace, type Workplace } from '../../ui/workplace';
import { forWhom, useAcknowledge, type Answer } from './use-acknowledge';

const namesOf = (ids: readonly number[], { precautionTypes }: Workplace): string =>
  ids.map((id) => textOf(precautionTypes, id)).join(' and ');

/** What is so already, and so need not be done. */
export function ResultNotes({ item }: ItemProps<ResultItem>): ReactElement {
  const workplace = useWorkplace();
  const { lab, earlier, carrier, inForce, openCases, roommates, positive } = item;
  const linked = openCases.find(({ id }) => id === lab.caseId);
  const facts = [
    lab.caseId && `Linked to ${linked ? `the ${linked.site} case` : 'a case that has ended'}`,
    carrier?.known && 'A known carrier',
    inForce.length > 0 && `On ${namesOf(inForce, workplace)} precautions`,
    roommates.length > 0 && `Shares a room with ${roommates.join(' and ')}`,
  ].filter(Boolean);
  return (
    <>
      {facts.length > 0 && <Hint>{facts.join(' · ')}</Hint>}
      {earlier && (
        <Hint>
          <Text span inherit fw={600} c="var(--mantine-color-text)" display="block">
            It has changed since {earlier.by} acknowledged it on {showDate(workplace, earlier.date)}.
          </Text>
          Then: {earlier.finding}. {describeActions(earlier)}.
          {!positive && !earlier.actions.includes('none') && ' Check that what was done still stands.'}
        </Hint>
      )}
    </>
  );
}

type Choice = [label: string, act: () => void];

export function ResultActions({ item, open }: ItemProps<ResultItem>): ReactElement[] {
  const [workplace, acknowledge] = [useWorkplace(), useAcknowledge(item)];
  const { lab, person, positive, carrier, openCases, offeredCaseId } = item;
  const atOnce = (label: string, answer: Answer, saved: string): Choice => [
    label,
    () => saveAndTell(acknowledge(answer), saved + forWhom(item)),
  ];
  const asking = (label: string, step: string): Choice => [label, () => open(step)];

  const mayIsolate = positive && person?.status === 'C' && can(workplace.user, treatmentRights.modify);
  const precautionIds = mayIsolate ? item.precautionIds : [];
  const [advised, isAdvised] = [namesOf(precautionIds, workplace), precautionIds.length > 0];
  const isNewCarrier = carrier?.known === false;
  const link = ({ id: caseId, site, onsetDate }: ResultItem['openCases'][number]): Choice => {
    const since = openCases.filter((each) => each.site === site)[1] ? ` of ${showDate(workplace, onsetDate)}` : '';
    return atOnce(`Link to the ${site} case${since}`, { caseId }, 'Result linked');
  };
  // A screen explains no infection, so it is offered only a case that was opened for it.
  const isScreen = carrier?.carriage === 'colonised';
  const linkable = lab.caseId || !positive ? [] : openCases.filter(({ id }) => !isScreen || id === offeredCaseId);
  const offered = linkable.find(({ id }) => id === offeredCaseId);
  const caseId = lab.caseId ?? offered?.id;

  // What the result most likely calls for comes first, and does all of it.
  const choices = [
    isNewCarrier &&
      isAdvised &&
      atOnce(`Carrier, on ${advised}`, { carrier: true, precautionIds, caseId }, 'Carrier and precautions saved'),
    isNewCarrier && atOnce('Record a carrier', { carrier: true, caseId }, 'Carrier saved'),
    isAdvised &&
      atOnce(
        `Start ${advised}`,
        { precautionIds, caseId, carrier: carrier?.known || undefined },
        'Precautions started',
      ),
    carrier?.known && atOnce('Still a carrier', { carrier: true, caseId }, 'Swab saved'),
    offered && link(offered),
    lab.caseId && atOnce('Acknowledge', { caseId: lab.caseId }, 'Result acknowledged'),
    positive && !lab.caseId && !offered && asking('Open a case', 'case'),
    ...linkable.filter((each) => each !== offered).map(link),
    mayIsolate && !isAdvised && asking('Start precautions', 'precautions'),
    asking('No action', 'none'),
  ].flatMap((choice) => (choice ? [choice] : []));

  return choices.map(([label, act], at) => (
    <Button key={label} variant={at === 0 && positive ? 'filled' : 'default'} onClick={act}>
      {label}
    </Button>
  ));
}
