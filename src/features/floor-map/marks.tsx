import { isLightColor } from '@mantine/core';
import { IconHandStop } from '@tabler/icons-react';
import type { CSSProperties, ReactElement } from 'react';
import { siteColor } from '../../domain/analysis/site-colors';
import { chosen } from '../../domain/lists/pick-lists';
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

export function PrecautionMark(): ReactElement {
  return (
    <span aria-hidden className={`${classes.mark} ${classes.precautionMark}`}>
      <IconHandStop size={15} stroke={2.2} />
    </span>
  );
}
