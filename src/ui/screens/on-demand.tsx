import { useEffect, useState, type ComponentType, type ReactNode } from 'react';

/**
 * A component whose code loads when it is first shown. React's own `lazy` holds what has loaded back for up to 300 ms,
 * and never asks again after a failure.
 */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  meanwhile?: ReactNode,
): (props: Props) => ReactNode {
  let loaded: ComponentType<Props> | undefined;
  return function OnDemand(props) {
    const [{ Component, failure }, setState] = useState<{ Component?: typeof loaded; failure?: Error }>({
      Component: loaded,
    });
    useEffect(() => {
      if (Component) return;
      load().then(
        (arrived) => setState({ Component: (loaded = arrived) }),
        (error: Error) => setState({ failure: error }),
      );
    }, [Component]);
    if (failure) throw failure;
    return Component ? <Component {...props} /> : meanwhile;
  };
}
