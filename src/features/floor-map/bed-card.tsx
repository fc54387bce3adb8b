import { UnstyledButton } from '@mantine/core';
import { IconHandStop, IconPlus } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import type { Occupant } from '../../domain/floor-map/occupants';
import type { FloorCase } from '../../domain/floor-map/read-floor';
import type { Bed } from '../../domain/places/places';
import { SiteMark, StandingMark, standingMarks } from './marks';
import classes from './floor-map.module.css';

export interface BedActions {
  openCase: (caseId: string) => void;
  /** Absent during playback, since their page is about today. */
  openPerson?: (personId: string) => void;
  /** Absent for a reader, and during playback. */
  newCase?: (personId: string) => void;
  /** A bed on the plan has been opened. */
  onLook?: () => void;
}

export function caseInWords({ site, confirmed }: FloorCase): string {
  return `${confirmed ? 'Confirmed' : 'Suspected'} ${site} case`;
}

/** What a bed's outline and tint say. Its marks and words say the same. */
export function stateOf(occupants: readonly Occupant[]): 'vacant' | 'precautions' | 'ill' | 'well' {
  if (occupants.length === 0) return 'vacant';
  if (occupants.some(({ precautions }) => precautions.length > 0)) return 'precautions';
  return occupants.some(({ cases }) => cases.length > 0) ? 'ill' : 'well';
}

function Resident({ bed, occupant, actions }: { bed?: Bed; occupant: Occupant; actions: BedActions }): ReactElement {
  const { id, name, away, cases, precautions } = occupant;
  const { newCase, openCase, openPerson } = actions;
  const who = (
    <>
      {bed && <span className={classes.bedName}>{bed.displayText}</span>}
      <span className={classes.name}>
        {name}
        {away && <small> On leave</small>}
      </span>
    </>
  );
  return (
    <>
      <div className={classes.resident}>
        {openPerson ? (
          <UnstyledButton
            className={classes.row}
            aria-label={`${name}${away ? ', on leave' : ''}`}
            onClick={() => openPerson(id)}
          >
            {who}
          </UnstyledButton>
        ) : (
          <div className={classes.row}>{who}</div>
        )}
        {newCase && (
          <UnstyledButton
            className={`${classes.plus} no-print`}
            aria-label={`New case for ${name}${away ? ', on leave' : ''}`}
            onClick={() => newCase(id)}
          >
            <IconPlus size={16} />
            <span>New case</span>
          </UnstyledButton>
        )}
      </div>
      {cases.map((infection) => (
        <UnstyledButton
          key={infection.id}
          className={`${classes.row} ${classes.case}`}
          aria-label={`${caseInWords(infection)} of ${name}`}
          onClick={() => openCase(infection.id)}
        >
          <SiteMark site={infection.site} confirmed={infection.confirmed} />
          <span className={classes.name}>
            <b>{infection.site}</b>
            <small>{infection.confirmed ? (infection.infectionType ?? 'Confirmed') : 'Suspected'}</small>
          </span>
        </UnstyledButton>
      ))}
      {standingMarks.map(
        (mark) =>
          mark.of(occupant).length > 0 && (
            <div key={mark.name} className={classes.standing}>
              <StandingMark mark={mark} />
              <span className={classes.name}>{mark.of(occupant).join(', ')}</span>
            </div>
          ),
      )}
      {precautions.length > 0 && (
        <div className={classes.precautions}>
          <IconHandStop size={16} role="img" aria-label="Precautions" />
          {precautions.join(', ')}
        </div>
      )}
    </>
  );
}

interface Props {
  /** Absent for someone who has none. */
  bed?: Bed;
  occupants: readonly Occupant[];
  actions: BedActions;
}

export function BedCard({ bed, occupants, actions }: Props): ReactElement {
  return (
    <div
      role="group"
      aria-label={bed ? `Bed ${bed.label}` : 'No bed'}
      className={classes.bed}
      data-state={stateOf(occupants)}
    >
      {occupants.map((occupant) => (
        <Resident key={occupant.id} bed={bed} occupant={occupant} actions={actions} />
      ))}
      {occupants.length === 0 && (
        <div className={classes.row}>
          <span className={classes.bedName}>{bed?.displayText}</span>
          <span className={classes.name}>Vacant</span>
        </div>
      )}
    </div>
  );
}
