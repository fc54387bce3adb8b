import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { can } from '../../domain/core/rights';
import type { PersonRow } from '../../domain/people/person-row';
import { personRights } from '../../domain/people/rights';
import { useDialog } from '../../ui/forms/drafts';
import { inOrder, useFeatures } from '../../ui/screens/feature';
import type { PersonAction } from '../../ui/screens/person-page';
import { keeps, mayAt, useWorkplace } from '../../ui/workplace';
import { Offer } from '../../ui/layout/offer';
import { FlagsPanel } from './flags-tab';
import { Panel } from './panel';
import { RoomPanel, WorkPanel } from './place-panels';
import classes from './now-tab.module.css';

function ActionButton({ action, person }: { action: PersonAction; person: PersonRow }): ReactElement {
  const adding = useDialog(`${action.label} for ${person.id}`);
  return (
    <>
      <Button variant="light" leftSection={<action.icon size={20} aria-hidden />} onClick={() => adding.open(true)}>
        {action.label}
      </Button>
      {adding.subject && <action.Dialog person={person} dialog={adding} />}
    </>
  );
}

/** What is true of a person now. Features above this one declare most of it. */
export function NowTab({ person, onOpenPlace }: { person: PersonRow; onOpenPlace: () => void }): ReactElement {
  const [workplace, features] = [useWorkplace(), useFeatures()];
  const actions = features
    .flatMap(({ personActions = [] }) => personActions)
    .filter(({ right, shown }) => mayAt(workplace, right, person.facilityId) && shown?.(person) !== false);
  const panels = [
    ...features.flatMap(({ personPanels = [] }) => personPanels),
    { title: 'Flags', right: personRights.read, order: 20, Content: FlagsPanel },
  ].filter(({ right }) => can(workplace.user, right));
  const notices = features.flatMap(({ personNotices = [] }) => personNotices);
  const isStaff = person.personType === 'Staff';
  const Place = isStaff ? WorkPanel : RoomPanel;

  return (
    <>
      {notices.map(({ right, Content }, at) => can(workplace.user, right) && <Content key={at} person={person} />)}
      {actions.length > 0 && (
        <div className={classes.actions}>
          {inOrder(actions).map((action) => (
            <ActionButton key={action.label} action={action} person={person} />
          ))}
        </div>
      )}
      {!keeps(workplace, person.facilityId) && (
        <Offer>
          This device does not keep their main facility, so nothing can be added here, and some records may be missing.
        </Offer>
      )}
      <div>
        <Panel title={isStaff ? 'Work' : 'Room'}>
          <Place person={person} onOpen={onOpenPlace} />
        </Panel>
        {inOrder(panels).map(({ title, Content }) => (
          <Panel key={title} title={title}>
            <Content person={person} />
          </Panel>
        ))}
      </div>
    </>
  );
}
