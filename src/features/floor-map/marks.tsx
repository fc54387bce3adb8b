import { isLightColor } from '@mantine/core';
import { IconBandage, IconHandStop, IconPlugConnected, IconShirt, IconVirus } from '@tabler/icons-react';
import type { CSSProperties, ReactElement } from 'react';
import { siteColor } from '../../domain/analysis/site-colors';
import type { Occupant } from '../../domain/floor-map/occupants';
import { chosen } from '../../domain/lists/pick-lists';
import { isDevice } from '../../domain/people/flags';
import { useWorkplace } from '../../ui/workplace';
import classes from './floor-map.module.css';

/** By code: the sites that the legend always lists, with their letters. */
export const MAIN_SITES = new Map([
  ['uti', 'U'],
  ['respiratory', 'R'],
  ['gi', 'G'],
  ['skin', 'S'],
]);

/** Above this luminance black has more contrast than white. */
const LIGHT = 0.179;

/** Solid when confirmed, and a dashed outline while suspected. Whatever holds it gives the words. */
export function SiteMark({ site, confirmed = true }: { site: string; confirmed?: boolean }): ReactElement {
  const { sites } = useWorkplace();
  const color = siteColor(site, sites);
  const style = { '--site': color, '--ink': isLightColor(color, LIGHT) ? '#000' : '#fff' } as CSSProperties;
  return (
    <span aria-hidden className={classes.mark} style={style} data-suspected={!confirmed || undefined}>
      {MAIN_SITES.get(chosen(sites, site)?.code ?? '') ?? site.slice(0, 2)}
    </span>
  );
}

/** What is true of a resident with or without a case, and does not isolate them. Each has a picture of its own. */
export const standingMarks = [
  { name: 'Enhanced Barrier', Icon: IconShirt, color: 'blue', of: ({ barriers }: Occupant) => barriers },
  { name: 'Carrier', Icon: IconVirus, color: 'grape', of: flagsThat(({ kind }) => kind === 'organism') },
  { name: 'Device', Icon: IconPlugConnected, color: 'grape', of: flagsThat(isDevice) },
  { name: 'Chronic wound', Icon: IconBandage, color: 'grape', of: flagsThat(({ kind }) => kind === 'wound') },
];

function flagsThat(fit: (flag: Occupant['flags'][number]) => boolean): (occupant: Occupant) => string[] {
  return ({ flags }) => flags.filter(fit).map(({ label }) => label);
}

export function StandingMark({ mark: { Icon, color } }: { mark: (typeof standingMarks)[number] }): ReactElement {
  const style = { '--site': `var(--mantine-color-${color}-8)` } as CSSProperties;
  return (
    <span aria-hidden className={`${classes.mark} ${classes.standingMark}`} style={style}>
      <Icon size={15} stroke={2} />
    </span>
  );
}

export function PrecautionMark(): ReactElement {
  return (
    <span aria-hidden className={`${classes.mark} ${classes.precautionMark}`}>
      <IconHandStop size={15} stroke={2.2} />
    </span>
  );
}
