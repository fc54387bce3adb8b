import type { ReactElement } from 'react';
import type { Occupant } from '../../domain/floor-map/occupants';
import type { Floor } from '../../domain/floor-map/read-floor';
import { meaningOf, withMeaning } from '../../domain/lists/meanings';
import { chosen } from '../../domain/lists/pick-lists';
import { distinctNames } from '../../domain/text/matching';
import { useWorkplace } from '../../ui/workplace';
import { MAIN_SITES, PrecautionMark, SiteMark, StandingMark, standingMarks } from './marks';
import classes from './floor-map.module.css';

interface Props {
  floor: Floor;
  present: Occupant[];
}

/** It lists every site of the whole range, so that it keeps its shape during playback. */
export function Legend({ floor, present }: Props): ReactElement {
  const inRange = distinctNames(floor.residents.flatMap(({ cases }) => cases.map(({ site }) => site)));
  const cases = present.flatMap((occupant) => occupant.cases);
  const { sites } = useWorkplace();
  const main = [...MAIN_SITES.keys()].flatMap((code) => sites.find((site) => site.code === code)?.displayText ?? []);
  // A home's own name for it is left alone.
  const skin = sites.find(({ code, formerNames }) => code === 'skin' && !formerNames)?.displayText;
  return (
    <ul aria-label="Legend" className={classes.legend}>
      {[...new Set([...main, ...inRange])].map((site) => (
        <li key={site}>
          <SiteMark site={site} />
          {site === skin ? 'Skin & Soft tissue' : withMeaning(site, meaningOf(chosen(sites, site)))}{' '}
          <b>{cases.filter((each) => each.site === site).length}</b>
        </li>
      ))}
      <li>
        <PrecautionMark />
        On precautions <b>{present.filter(({ precautions }) => precautions.length > 0).length}</b>
      </li>
      <li>
        <SiteMark site="" confirmed={false} />
        Suspected <b>{cases.filter(({ confirmed }) => !confirmed).length}</b>
      </li>
      {standingMarks.map((mark) => (
        <li key={mark.name}>
          <StandingMark mark={mark} />
          {mark.name} <b>{present.filter((occupant) => mark.of(occupant).length > 0).length}</b>
        </li>
      ))}
    </ul>
  );
}
