import type { ReactElement } from 'react';
import { renderSVG } from 'uqr';

export function QrCode({ text, alt }: { text: string; alt: string }): ReactElement {
  const picture = encodeURIComponent(renderSVG(text, { border: 4 }));
  return <img src={`data:image/svg+xml,${picture}`} alt={alt} width={240} height={240} />;
}
