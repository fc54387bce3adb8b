import { Modal, UnstyledButton } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import type { Spot } from '../../domain/floor-map/floor-plan';
import type { Occupant, Occupants } from '../../domain/floor-map/occupants';
import type { Bed } from '../../domain/places/places';
import { BedCard, caseInWords, stateOf, type BedActions } from './bed-card';
import { PrecautionMark, SiteMark, StandingMark, standingMarks } from './marks';
import { atSpot } from './plan-sheet';
import classes from './floor-map.module.css';

function inWords(occupant: Occupant): string {
  const { name, away, cases, precautions } = occupant;
  return [
    name,
    away && 'on leave',
    ...cases.map(caseInWords),
    ...precautions.map((each) => `${each} precautions`),
    ...standingMarks.flatMap((mark) => mark.of(occupant)),
  ]
    .filter(Boolean)
    .join(', ');
}

interface Props {
  beds: readonly (Bed & Spot)[];
  occupants: Occupants;
  actions: BedActions;
}

/** A plan has little room for each bed, so a marker opens the bed's full card. */
export function PlanMarkers({ beds, occupants, actions }: Props): ReactElement {
  const [opened, setOpened] = useState<Bed>();
  const closing =
    (act: (id: string) => void) =>
    (id: string): void => {
      setOpened(undefined);
      act(id);
    };

  return (
    <>
      {beds.map((bed) => {
        const here = occupants.get(bed.id) ?? [];
        return (
          <UnstyledButton
            key={bed.id}
            className={classes.marker}
            style={atSpot(bed)}
            data-state={stateOf(here)}
            aria-label={`Bed ${bed.label}: ${here.map(inWords).join('; ') || 'Vacant'}`}
            aria-haspopup="dialog"
            onClick={() => {
              actions.onLook?.();
              setOpened(bed);
            }}
          >
            <b>{bed.label}</b>
            <small>{here.map(({ lastName, away }) => (away ? 'On leave' : lastName)).join(', ') || 'Vacant'}</small>
            <span className={classes.marks}>
              {here
                .flatMap(({ cases }) => cases)
                .map(({ id, site, confirmed }) => (
                  <SiteMark key={id} site={site} confirmed={confirmed} />
                ))}
              {stateOf(here) === 'precautions' && <PrecautionMark />}
              {standingMarks
                .filter((mark) => here.some((occupant) => mark.of(occupant).length > 0))
                .map((mark) => (
                  <StandingMark key={mark.name} mark={mark} />
                ))}
            </span>
          </UnstyledButton>
        );
      })}
      {opened && (
        <Modal opened centered size="xs" title={`Bed ${opened.label}`} onClose={() => setOpened(undefined)}>
          <BedCard
            bed={opened}
            occupants={occupants.get(opened.id) ?? []}
            actions={{
              openCase: closing(actions.openCase),
              openPerson: actions.openPerson && closing(actions.openPerson),
              newCase: actions.newCase && closing(actions.newCase),
            }}
          />
        </Modal>
      )}
    </>
  );
}
