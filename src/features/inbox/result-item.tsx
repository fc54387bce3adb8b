import { Button, Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { changedCare, describeActions } from '../../domain/acknowledgements/acknowledgement';
import type { ResultItem } from '../../domain/acknowledgements/new-results';
import { can } from '../../domain/core/rights';
import { textOf } from '../../domain/lists/pick-lists';
import { treatmentRights } from '../../domain/treatments/rights';
import { Hint } from '../../ui/layout/page';
import { saveAndTell } from '../../ui/notify';
import type { ItemProps } from '../../ui/screens/feature';
import { showDate, useWorkplace, type Workplace } from '../../ui/workplace';
import { forWhom, reasonLabel, useAcknowledge, type Answer } from './use-acknowledge';

const namesOf = (ids: readonly number[], { precautionTypes }: Workplace): string =>
  ids.map((id) => textOf(precautionTypes, id)).join(' and ');

function Note({ children }: { children: ReactNode }): ReactElement {
  return (
    <Text span size="sm" fw={600} c="var(--mantine-color-text)" display="block">
      {children}
    </Text>
  );
}

/** What is so already, and so need not be done. */
export function ResultNotes({ item }: ItemProps<ResultItem>): ReactElement {
  const workplace = useWorkplace();
  const { lab, earlier, carrier, inForce, openCases, openedTwice, roommates, formerHome } = item;
  const linked = openCases.find(({ id }) => id === lab.caseId);
  const facts = [
    lab.caseId && `Linked to ${linked ? `the ${linked.site} case` : 'a case that has ended'}`,
    carrier && (carrier.known ? 'A known carrier' : 'Acting on it flags them as a carrier'),
    inForce.length > 0 && `On ${namesOf(inForce, workplace)} precautions`,
    roommates.length > 0 && `Shares a room with ${roommates.join(' and ')}`,
  ].filter(Boolean);
  return (
    <>
      {facts.length > 0 && formerHome !== 'only' && <Hint>{facts.join(' · ')}</Hint>}
      {formerHome && (
        <Note>
          They have left {workplace.places.facilityName(lab.facilityId)} since
          {formerHome === 'only' && ', and their new home has this result too'}. Check who shared their room there.
        </Note>
      )}
      {openedTwice.length > 0 && (
        <Note>
          Two people gave it different cases: {openedTwice.join(' and ')}. If they are one infection, delete one.
        </Note>
      )}
      {earlier && (
        <Hint>
          <Note>
            It has changed since {earlier.by} acknowledged it on {showDate(workplace, earlier.date)}.
          </Note>
          Then: {earlier.finding}. {describeActions(earlier)}.
          {changedCare(earlier) && ' Check that what was done still stands.'}
        </Hint>
      )}
    </>
  );
}

type Choice = [label: string, act: () => void];

export function ResultActions({ item, open }: ItemProps<ResultItem>): ReactElement[] {
  const [workplace, acknowledge] = [useWorkplace(), useAcknowledge(item)];
  const { lab, person, positive, screen, carrier, openCases, offeredCaseId } = item;
  const atOnce = (label: string, answer: Answer, saved: string): Choice => [
    label,
    () => saveAndTell(acknowledge(answer), saved + forWhom(item)),
  ];
  const asking = (label: string, step: string): Choice => [label, () => open(step)];

  const isHere = positive && person?.status === 'C';
  const mayIsolate = isHere && can(workplace.user, treatmentRights.modify);
  const precautionIds = mayIsolate ? item.precautionIds : [];
  const advised = namesOf(precautionIds, workplace);
  const link = ({ id: caseId, site, onsetDate }: ResultItem['openCases'][number]): Choice => {
    const since = openCases.filter((each) => each.site === site)[1] ? ` of ${showDate(workplace, onsetDate)}` : '';
    return atOnce(`Link to the ${site} case${since}`, { caseId }, 'Result linked');
  };
  // A screen explains no infection, so it is offered only a case that was opened for it.
  const linkable = lab.caseId || !positive ? [] : openCases.filter(({ id }) => !screen || id === offeredCaseId);
  const offered = linkable.find(({ id }) => id === offeredCaseId);
  const caseId = lab.caseId ?? offered?.id;

  const isolating =
    advised &&
    atOnce(
      carrier?.known === false ? `Carrier, on ${advised}` : `Start ${advised}`,
      { precautionIds, caseId },
      'Precautions started',
    );
  const flagging =
    carrier && atOnce(carrier.known ? 'Still a carrier' : 'Record a carrier', { caseId }, 'Carrier saved');
  const opening = positive && person && !caseId && (isHere || !screen) && asking('Open a case', 'case');
  const following = lab.caseId
    ? person && atOnce('Acknowledge', { caseId }, 'Result acknowledged')
    : offered && link(offered);
  // What the result most likely calls for comes first. With a case, following it flags a carrier just as well.
  const actions = [
    ...(screen && carrier ? [isolating, flagging, opening] : [opening, isolating, following || flagging]),
    ...linkable.filter((each) => each !== offered).map(link),
    mayIsolate && !advised && asking('Start precautions', 'precautions'),
  ];
  const choices = [...(item.formerHome === 'only' ? [] : actions), asking(reasonLabel(item), 'none')].flatMap(
    (choice) => (choice ? [choice] : []),
  );

  return choices.map(([label, act], at) => (
    <Button key={label} variant={at === 0 && choices.length > 1 ? 'filled' : 'default'} onClick={act}>
      {label}
    </Button>
  ));
}
