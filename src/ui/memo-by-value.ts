import { memo, type FunctionComponent, type NamedExoticComponent } from 'react';

/** For a large section whose props are plain data, made afresh each time its page is drawn. */
export function memoByValue<Props extends object>(component: FunctionComponent<Props>): NamedExoticComponent<Props> {
  return memo(component, (before, after) => JSON.stringify(before) === JSON.stringify(after));
}
