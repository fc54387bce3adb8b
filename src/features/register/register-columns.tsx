import { Badge } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { addPrecautions } from '../../domain/cases/precaution-commands';
import { flagFacts } from '../../domain/people/describe-flag';
import { flagLabel, standingFlags } from '../../domain/people/flags';
import { fullName } from '../../domain/people/person';
import { INDICATED } from '../../domain/register/enhanced-barrier';
import { sinceAndWhy, type RegisterRow } from '../../domain/register/entry';
import { treatmentRights } from '../../domain/treatments/rights';
import { saveAndTell } from '../../ui/notify';
import { CardLine, CardLines } from '../../ui/tables/cards';
import type { Column } from '../../ui/tables/columns';
import { RowButton } from '../../ui/tables/row-buttons';
import { mayAt, useWorkplace } from '../../ui/workplace';
import { PersonCell, PrecautionBadge } from '../person-controls';
import classes from './register.module.css';

/** What every row of one list shares. */
export interface RowContext {
  barrierId: number | null;
  withFacility: boolean;
  /** The mark of a precaution that has not been sent. */
  mark: (precaution: { id: string }) => ReactNode;
}

type Props = RowContext & { row: RegisterRow };

function Indicated({ row: { person, barrierIndicatedBy }, barrierId }: Props): ReactElement {
  const [workplace, add] = [useWorkplace(), useCommand(addPrecautions)];
  function start(): void {
    const precaution = { personId: person.id, precautionId: barrierId, startDate: new Date().toISOString() };
    saveAndTell(add({ precautions: [precaution] }), `Enhanced Barrier started for ${fullName(person)}`);
  }
  return (
    <div className={classes.indicated}>
      <div>
        <b>{INDICATED}</b> For {barrierIndicatedBy.join(', ')}
      </div>
      <RowButton
        className="no-print"
        aria-label={`Start Enhanced Barrier for ${fullName(person)}`}
        disabled={!mayAt(workplace, treatmentRights.modify, person.facilityId)}
        onClick={start}
      >
        Start Enhanced Barrier
      </RowButton>
    </div>
  );
}

function Precautions(props: Props): ReactElement {
  const { row, mark } = props;
  const { dateFormat } = useWorkplace().settings;
  return (
    <div className={classes.facts}>
      {row.precautions.map((precaution) => (
        <div key={precaution.id} className={classes.fact}>
          <PrecautionBadge name={precaution.displayText} />
          <span>
            {sinceAndWhy(precaution, dateFormat)}
            {mark(precaution)}
          </span>
        </div>
      ))}
      {row.barrierIndicatedBy.length > 0 && <Indicated {...props} />}
    </div>
  );
}

function FlagFacts({ row }: Props): ReactElement {
  const { dateFormat } = useWorkplace().settings;
  return (
    <div className={classes.facts}>
      {standingFlags(row.person.flags).map((flag) => (
        <div key={flag.id}>
          <b>{flagLabel(flag)}</b> <span className={classes.why}>{flagFacts(flag, dateFormat).join(' · ')}</span>
        </div>
      ))}
    </div>
  );
}

function Where({ row: { person }, withFacility }: Props): ReactElement {
  return (
    <CardLine>
      <b>{person.location}</b>
      {withFacility && <span className={classes.why}>{person.facility}</span>}
      {person.personType === 'Staff' && <Badge color="gray">Staff</Badge>}
      {person.onLeave && <Badge color="gray">On leave</Badge>}
    </CardLine>
  );
}

export function RegisterCard(props: Props): ReactElement {
  return (
    <CardLines>
      <Where {...props} />
      <FlagFacts {...props} />
      <Precautions {...props} />
    </CardLines>
  );
}

export function registerColumns(shared: RowContext, open: (row: RegisterRow) => void): Column<RegisterRow>[] {
  return [
    // The flags have a column of their own.
    { title: 'Name', cell: (row) => <PersonCell person={{ ...row.person, flags: [] }} onOpen={() => open(row)} /> },
    { title: 'Location', cell: (row) => <Where row={row} {...shared} /> },
    { title: 'Precautions', wrapAt: 220, cell: (row) => <Precautions row={row} {...shared} /> },
    { title: 'Organisms, Devices and Wounds', wrapAt: 200, cell: (row) => <FlagFacts row={row} {...shared} /> },
  ];
}
