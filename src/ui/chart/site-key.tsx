import type { ReactNode } from 'react';
import { siteKey } from '../../domain/lists/meanings';
import { Hint } from '../layout/page';
import { useWorkplace } from '../workplace';

/** Under a chart by infection site: what the abbreviations among its labels stand for. */
export function SiteKey({ names }: { names: readonly string[] }): ReactNode {
  return siteKey(names, useWorkplace().sites).map((key) => <Hint key={key}>{key}</Hint>);
}
