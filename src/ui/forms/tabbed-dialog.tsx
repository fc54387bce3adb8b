import { Button, Group, Modal, Tabs } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { use, useState, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import type { QueryState } from '../../domain/core/query';
import { allOf } from '../../domain/text/list-in-words';
import { Loaded } from '../layout/query-states';
import { useConfirm } from './confirm-dialog';
import { DraftsContext, enteredIn, partOf, type Dialog, type FormDraft } from './drafts';
import classes from './tabbed-dialog.module.css';

export type Tab = {
  label: string;
  hidden?: boolean;
  /** Of a draft that its content keeps by itself. */
  draftKey?: string;
} &
  /** `show` goes to another tab. */
  (
    | { content: ReactNode | ((show: (label: string) => void) => ReactNode) }
    /** A tab that saves. It puts the dialog's buttons in its own footer. */
    | { form: (draft: FormDraft, buttons: ReactNode) => ReactNode }
  );

interface Props {
  title: string;
  dialog: Dialog;
  /** Shown above the tabs. */
  summary: ReactNode;
  tabs: Tab[];
  /** For the footer of every tab. */
  buttons?: ReactNode;
}

/** A record with its tabs. The open tab, and what was typed in each, come back after a reload or a lock. */
export function TabbedDialog({ title, dialog, summary, tabs, buttons }: Props): ReactElement {
  const shown = tabs.filter((tab) => !tab.hidden);
  const place = partOf(dialog, 'place');
  const [chosen, setChosen] = useState((place.entered() as { tab?: string } | undefined)?.tab);
  const tab = shown.find(({ label }) => label === chosen) ?? shown[0];
  const [confirm, drafts] = [useConfirm(), use(DraftsContext)];

  function show(label: string | undefined): void {
    setChosen(label);
    place.remember({ tab: label });
  }

  function discard(): void {
    for (const { draftKey } of shown) if (draftKey) drafts?.delete(draftKey);
    dialog.close();
  }

  function close(): void {
    const unsaved = shown
      .filter(({ label, draftKey }) => partOf(dialog, label).entered() ?? (draftKey && enteredIn(drafts, draftKey)))
      .map(({ label }) => label);
    if (unsaved.length === 0) return discard();
    const children = `Your changes under ${allOf.format(unsaved)} have not been saved.`;
    confirm.ask({ title: 'Close without saving?', children, confirmLabel: 'Discard changes', onConfirm: discard });
  }

  /** Mantine's own Escape would close this too when it is meant for a dialog or a list on top. */
  function closeOnEscape({ key, target, currentTarget }: KeyboardEvent): void {
    const isOurs =
      target instanceof Element && currentTarget.contains(target) && !target.closest('[aria-expanded=true]');
    if (key === 'Escape' && isOurs) close();
  }

  const footer = (
    <>
      {buttons}
      <Button variant="default" onClick={close}>
        Close
      </Button>
    </>
  );
  return (
    <Modal
      opened
      title={title}
      className={classes.dialog}
      size="xl"
      xOffset="2vw"
      fullScreen={useMediaQuery('(max-width: 36em)')}
      closeOnClickOutside={false}
      closeOnEscape={false}
      closeButtonProps={{ 'aria-label': 'Close dialog', size: 44 }}
      onClose={close}
      onKeyDown={closeOnEscape}
    >
      {summary}
      <Tabs mt="xs" value={String(tab && shown.indexOf(tab))} onChange={(index) => show(shown[Number(index)]?.label)}>
        <Tabs.List>
          {shown.map(({ label }, index) => (
            <Tabs.Tab key={label} value={String(index)}>
              {label}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {tab && (
          <Tabs.Panel key={tab.label} value={String(shown.indexOf(tab))} className={classes.panel}>
            {'form' in tab ? (
              tab.form(partOf(dialog, tab.label), footer)
            ) : (
              <>
                {typeof tab.content === 'function' ? tab.content(show) : tab.content}
                <Group justify="flex-end" gap="xs" className="dialog-footer">
                  {footer}
                </Group>
              </>
            )}
          </Tabs.Panel>
        )}
      </Tabs>
      {confirm.dialog}
    </Modal>
  );
}

interface LoadingProps<Data> {
  query: QueryState<Data>;
  what: string;
  onClose: () => void;
  children: (data: Data) => ReactNode;
}

/** Shows a dialog once its record has loaded, or else why it could not be. */
export function LoadedDialog<Data>({ query, what, onClose, children }: LoadingProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  return (
    query.error !== undefined && (
      <Modal opened title="Error, please try again" onClose={onClose}>
        <Loaded query={query} what={what}>
          {children}
        </Loaded>
      </Modal>
    )
  );
}
