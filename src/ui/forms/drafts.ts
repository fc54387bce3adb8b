import { createContext, use, useState } from 'react';

/** Unfinished input, kept for the signed-in user. It reads at once, and writes in the background. */
export interface Drafts {
  get(key: string): unknown;
  set(key: string, draft: unknown): void;
  delete(key: string): void;
}

export const DraftsContext = createContext<Drafts | undefined>(undefined);

/** What a `FormDialog` needs of the dialog that holds it. */
export interface Dialog {
  close: () => void;
  /** What had been entered when the page was last reloaded, locked or updated. */
  entered: () => object | undefined;
  remember: (values: object) => void;
}

export interface FormDraft {
  entered: () => object | undefined;
  remember: (values: object | undefined) => void;
}

interface Draft<Subject> {
  subject: Subject;
  values?: object;
}

export const enteredIn = (drafts: Drafts | undefined, key: string): object | undefined =>
  (drafts?.get(key) as Draft<unknown> | undefined)?.values;

/** A dialog that opens again, with what was entered, after a reload, a lock or an update. `subject` must be plain JSON. */
export function useDialog<Subject = true>(
  key: string,
): Dialog & { subject: Subject | undefined; open: (subject: Subject) => void } {
  const drafts = use(DraftsContext);
  const stored = (): Draft<Subject> | undefined => drafts?.get(key) as Draft<Subject> | undefined;
  const [subject, setSubject] = useState(stored()?.subject);
  return {
    subject,
    open(next) {
      drafts?.set(key, { subject: next });
      setSubject(next);
    },
    close() {
      drafts?.delete(key);
      setSubject(undefined);
    },
    entered: () => enteredIn(drafts, key),
    remember: (values) => stored() && drafts?.set(key, { subject, values }),
  };
}

/** One form's share of a dialog that holds several. Remembering nothing forgets it. */
export function partOf(dialog: Dialog, name: string): FormDraft {
  return {
    entered: () => Reflect.get(dialog.entered() ?? {}, name) as object | undefined,
    remember: (values) => dialog.remember({ ...dialog.entered(), [name]: values }),
  };
}
