import { Button } from '@mantine/core';
import { IconPrinter } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { printPage } from '../printing';

/** While it is mounted, printing gives this and nothing of the screen. Of two, the later wins. */
export function OnPaper({ children }: { children: ReactNode }): ReactElement {
  return createPortal(<div className="on-paper">{children}</div>, document.body);
}

export function PrintButton({ variant = 'default' }: { variant?: 'default' | 'filled' }): ReactElement {
  return (
    <Button variant={variant} leftSection={<IconPrinter size={18} />} onClick={printPage}>
      Print
    </Button>
  );
}
