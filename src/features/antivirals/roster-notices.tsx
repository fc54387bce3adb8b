import type { ReactElement, ReactNode } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { decideAntivirals } from '../../domain/antivirals/decide';
import { describeEntry, plainEntry } from '../../domain/antivirals/entry';
import type { Roster, RosterRow } from '../../domain/antivirals/roster';
import { groupBy } from '../../domain/core/group-by';
import type { OutbreakRow } from '../../domain/outbreaks/outbreak-row';
import { fullName } from '../../domain/people/person';
import { counted } from '../../domain/reports/chart';
import { allOf } from '../../domain/text/list-in-words';
import { useDialog } from '../../ui/forms/drafts';
import { Offer } from '../../ui/layout/offer';
import { saveAndTell } from '../../ui/notify';
import { showDate, useWorkplace } from '../../ui/workplace';
import { RestartDialog } from './restart-dialog';

interface Props {
  outbreak: OutbreakRow;
  roster: Roster;
  /** Absent for someone who may only look. */
  onSwitch: ((row: RosterRow) => void) | undefined;
}

function ProposedStop({ outbreak, roster, onSwitch }: Props): ReactNode {
  const [workplace, decide] = [useWorkplace(), useCommand(decideAntivirals)];
  const moving = roster.rows.flatMap(({ personId, prophylaxis, proposedStop }) =>
    prophylaxis && proposedStop ? { personId, seen: plainEntry(prophylaxis), endDate: proposedStop } : [],
  );
  if (moving.length === 0) return null;
  const dates = [...new Set(moving.map(({ endDate }) => endDate))].toSorted().map((day) => showDate(workplace, day));
  const whom = counted(moving.length, 'resident');
  const accept = (): void =>
    saveAndTell(
      decide({
        outbreakId: outbreak.id,
        rows: moving.map(({ personId, seen, endDate }) => ({ personId, entry: { ...seen, endDate } })),
        from: Object.fromEntries(moving.map(({ seen }, at) => [`rows.${at}.entry`, seen])),
      }),
      `Stop date moved for ${whom}`,
    );
  const { resolvedDate, lastCaseDate } = outbreak;
  const news = resolvedDate
    ? `It was declared over on ${showDate(workplace, resolvedDate)}.`
    : lastCaseDate && `The last onset was on ${showDate(workplace, lastCaseDate)}.`;
  return (
    <Offer label="Accept the stop date" onTake={onSwitch && accept}>
      <b>
        Proposed stop date for {whom}: {allOf.format(dates)}.
      </b>{' '}
      {roster.stopRule} {news} Accept it once the prescriber agrees.
    </Offer>
  );
}

function Lapsed({ outbreak: { id }, roster, onSwitch }: Props): ReactElement {
  const { places } = useWorkplace();
  const dialog = useDialog<{ unitName: string; rows: RosterRow[] }>(`restart in ${id}`);
  const units = groupBy(
    roster.rows.filter((row) => row.lapsed),
    ({ unitId }) => places.unitName(unitId) ?? 'No unit',
  );
  return (
    <>
      {[...units].map(([unitName, rows]) => (
        <Offer key={unitName} label="Restart…" onTake={onSwitch && (() => dialog.open({ unitName, rows }))}>
          <b>
            {unitName}: prophylaxis has run out for {counted(rows.length, 'resident')}.
          </b>{' '}
          It is too soon to stop. Ask the prescriber.
        </Offer>
      ))}
      {dialog.subject && <RestartDialog {...dialog.subject} outbreakId={id} rule={roster} dialog={dialog} />}
    </>
  );
}

/** What on the roster waits for a person. */
export function RosterNotices(props: Props): ReactElement {
  const { roster, onSwitch } = props;
  const workplace = useWorkplace();
  const nameOf = ({ person, location }: RosterRow): string =>
    [person && fullName(person), location].filter(Boolean).join(', ');
  return (
    <>
      {roster.rows
        .filter((row) => row.illOnProphylaxis)
        .map((row) => (
          <Offer key={row.personId} urgent label="Switch to treatment" onTake={onSwitch && (() => onSwitch(row))}>
            <b>{nameOf(row)}</b>{' '}
            {row.illSince ? `fell ill on ${showDate(workplace, row.illSince)}` : 'has symptoms on the shift check'}, and
            is still on prophylaxis. Tell the prescriber.
          </Offer>
        ))}
      {roster.rows.flatMap((row) =>
        row.alsoRunning
          .filter(({ doubled }) => doubled)
          .map((other) => (
            <Offer key={other.id} urgent>
              <b>{nameOf(row)}</b> has an earlier course that still runs.{' '}
              {describeEntry(other, workplace.settings.dateFormat)}. If it has stopped, end it under Treatments on their
              page.
            </Offer>
          )),
      )}
      <Lapsed {...props} />
      <ProposedStop {...props} />
    </>
  );
}
