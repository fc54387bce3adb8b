import { Badge, Group, Paper, Stack, Switch, Text, Tooltip } from '@mantine/core';
import type { ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import type { CaseRow } from '../../domain/cases/case-row';
import { describeOutcome } from '../../domain/cases/describe-case';
import { updateCase } from '../../domain/cases/update-case';
import { meaningOf, withMeaning } from '../../domain/lists/meanings';
import { useDialog } from '../../ui/forms/drafts';
import { Hint } from '../../ui/layout/page';
import { saveAndTell } from '../../ui/notify';
import { RowButton, RowMenu, type RowAction } from '../../ui/tables/row-buttons';
import { showDate, useWorkplace } from '../../ui/workplace';
import { CaseOutbreaks } from '../early-warning';
import { PersonSummary } from '../person-controls';
import { ChangeSiteDialog } from './change-site-dialog';
import { dayOfCase } from './day-of-case';
import { DuplicateNotice, MergedCases } from './duplicate-notice';
import { mayChange, useCaseActions } from './use-case-actions';

interface Props {
  infection: CaseRow;
  readOnly: boolean;
  ask: ReturnType<typeof useCaseActions>['ask'];
  /** A link is about to lead to another screen. */
  onLeave: () => void;
}

function CaseMenu({ infection, readOnly, ask }: Omit<Props, 'onLeave'>): ReactElement {
  const locked = !mayChange(useWorkplace(), infection);
  const action = (label: string, asked: Parameters<typeof ask>[0], disabled: boolean): RowAction => ({
    label,
    disabled,
    onClick: () => ask(asked, infection),
  });
  const unresolve = infection.resolved ? [action('Unresolve', 'reopen', readOnly)] : [];
  return (
    <RowMenu
      label="Actions for this case"
      actions={
        infection.active ? [...unresolve, action('Delete', 'delete', readOnly)] : [action('Restore', 'restore', locked)]
      }
    />
  );
}

function ChangeSite({ infection, readOnly }: Pick<Props, 'infection' | 'readOnly'>): ReactElement {
  const changing = useDialog<CaseRow>(`change-site ${infection.id}`);
  const inOutbreak = infection.outbreakIds.length > 0;
  return (
    <>
      <Tooltip
        label="Infection case is linked to an outbreak"
        disabled={!inOutbreak}
        events={{ hover: true, focus: true, touch: true }}
      >
        <span>
          <RowButton disabled={readOnly || inOutbreak} onClick={() => changing.open(infection)}>
            Change Infection Site
          </RowButton>
        </span>
      </Tooltip>
      {changing.subject && <ChangeSiteDialog infection={changing.subject} dialog={changing} />}
    </>
  );
}

/** Who, where and what. */
export function CaseHeader({ onLeave, ...props }: Props): ReactElement {
  const { infection, readOnly } = props;
  const [workplace, update] = [useWorkplace(), useCommand(updateCase)];
  const { id, person, confirmed, onsetDate, onsetTime, resolved, episode } = infection;
  const site = workplace.sites.find((each) => each.id === infection.siteId);
  const what = [
    site ? withMeaning(site.displayText, meaningOf(site)) : infection.infectionSite,
    infection.infectionType,
    infection.primaryOrganism,
  ];
  const when = [
    `Onset ${[showDate(workplace, onsetDate), onsetTime].filter(Boolean).join(' ')}`,
    infection.openSince && dayOfCase(infection, workplace),
    infection.personType === 'Staff' && `Staff Isolation: ${infection.staffIsolation ?? 'Not recorded'}`,
    episode && `C. difficile Episode: ${episode}`,
  ];

  function toggleConfirmed(): void {
    const saving = update({ id, confirmed: !confirmed, from: { confirmed } });
    saveAndTell(saving, confirmed ? 'Case marked as suspected' : 'Case marked as confirmed');
  }

  const badges = (
    <>
      {!infection.active && <Badge color="red">Deleted</Badge>}
      <Badge color={resolved ? 'brand' : 'gray'}>
        Outcome: {resolved ? describeOutcome(infection, workplace.settings.dateFormat) : 'Not Selected'}
      </Badge>
    </>
  );
  return (
    <Paper withBorder px="md" py="sm">
      <Stack gap="xs">
        <Group justify="space-between" gap="xs" align="flex-start">
          <div style={{ flex: '1 1 14rem', minWidth: 0 }}>
            {person ? (
              <PersonSummary person={person}>{badges}</PersonSummary>
            ) : (
              <Text component="div">Transferred {badges}</Text>
            )}
          </div>
          <CaseMenu {...props} />
        </Group>
        <Group justify="space-between" gap="xs">
          <div style={{ flex: '1 1 14rem' }}>
            <Text fw={600}>{[...new Set(what.filter(Boolean))].join(' · ')}</Text>
            <Hint>{when.filter(Boolean).join(' · ')}</Hint>
          </div>
          <Group gap="md" style={{ rowGap: 0 }}>
            <Switch
              label={`Confirmed: ${confirmed ? 'Yes' : 'No'}`}
              aria-label="Confirmed"
              checked={confirmed}
              disabled={readOnly}
              onChange={toggleConfirmed}
            />
            <ChangeSite {...props} />
          </Group>
        </Group>
      </Stack>
      <DuplicateNotice infection={infection} readOnly={readOnly} />
      <MergedCases infection={infection} readOnly={readOnly} />
      <CaseOutbreaks infection={infection} readOnly={readOnly} onLeave={onLeave} />
    </Paper>
  );
}
