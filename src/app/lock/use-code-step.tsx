import type { UseFormReturnType } from '@mantine/form';
import { useState, type ReactNode } from 'react';
import { messageOf, Problem } from '../../domain/core/problem';
import { CodeField } from './code-field';

interface CodeStep {
  /** Nothing until the server has asked for a code. */
  field: ReactNode;
  /** Shows what went wrong, or asks for the code. True when the password was right, and so should stay in the form. */
  refused: (error: unknown) => boolean;
  reset: () => void;
}

/** The second factor, in a form that signs in. */
export function useCodeStep<Values extends { code: string }>(
  form: UseFormReturnType<Values>,
  showFailure: (message: string | undefined) => void,
  askedAlready = false,
): CodeStep {
  const [asked, setAsked] = useState(askedAlready);
  const clear = (): void => form.setValues({ code: '' } as Partial<Values>);
  return {
    // oxlint-disable-next-line jsx-a11y/no-autofocus -- It appears in answer to the user, and is all that is left to do.
    field: asked && <CodeField autoFocus {...form.getInputProps('code')} />,
    refused(error) {
      const code = error instanceof Problem && error.code;
      const message = messageOf(error);
      showFailure(code === 'code-required' && !asked ? undefined : message);
      if (code === 'code-required') setAsked(true);
      clear();
      return code === 'code-required' || code === 'wrong-code';
    },
    reset() {
      setAsked(false);
      clear();
    },
  };
}
