import { createTheme, type CSSVariablesResolver } from '@mantine/core';

const medium = { defaultProps: { size: 'md' } };
const fields = ['InputWrapper', 'TextInput', 'NativeSelect', 'MultiSelect', 'Checkbox', 'Switch'];

export const theme = createTheme({
  primaryColor: 'brand',
  primaryShade: { light: 8, dark: 7 },
  colors: {
    brand: [
      '#e6f7fa',
      '#ccedf2',
      '#9edbe5',
      '#6cc7d6',
      '#42b3c6',
      '#219db3',
      '#12899e',
      '#0d7a8e',
      '#0b7285',
      '#085867',
    ],
  },
  fontFamily: 'Inter, system-ui, sans-serif',
  defaultRadius: 'md',
  cursorType: 'pointer',
  respectReducedMotion: true,
  headings: {
    fontWeight: '650',
    sizes: { h1: { fontSize: '1.6rem' }, h2: { fontSize: '1.15rem' }, h3: { fontSize: '1rem' } },
  },
  // Plain objects instead of `Button.extend`, which would pull every component into the first download.
  components: {
    ...Object.fromEntries([...fields, 'Button', 'SegmentedControl'].map((name) => [name, medium])),
    // A browser would keep what is typed on its disk, unsealed, to offer it again or to restore the tab.
    Input: { defaultProps: { size: 'md', autoComplete: 'off' } },
    PasswordInput: {
      defaultProps: {
        size: 'md',
        visibilityToggleButtonProps: { 'aria-label': 'Show or hide what is typed', size: 40 },
      },
    },
    Select: { defaultProps: { size: 'md', maxDropdownHeight: 320 } },
    DatePicker: {
      defaultProps: {
        size: 'md',
        ariaLabels: {
          previousMonth: 'Previous month',
          nextMonth: 'Next month',
          previousYear: 'Previous year',
          nextYear: 'Next year',
          previousDecade: 'Previous decade',
          nextDecade: 'Next decade',
        },
      },
    },
    Badge: { defaultProps: { variant: 'light', radius: 'sm', tt: 'none', fw: 550, fz: 12, miw: 'max-content' } },
    Modal: { defaultProps: { closeButtonProps: { 'aria-label': 'Close', size: 44 }, yOffset: '3dvh' } },
    Notification: { defaultProps: { closeButtonProps: { 'aria-label': 'Dismiss', size: 44 } } },
  },
});

/** Mantine's own greys and reds fall short of WCAG AA on white. */
export const cssVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    '--page-background': '#f6f8f9',
    '--mantine-color-dimmed': '#596169',
    '--mantine-color-placeholder': '#6c747c',
    '--mantine-color-error': '#c92a2a',
    '--mantine-color-red-filled': '#c92a2a',
    '--mantine-color-red-light-color': '#a51d1d',
    '--mantine-color-green-light-color': '#1b6130',
    '--mantine-color-yellow-light-color': '#6e4a00',
    '--mantine-color-orange-light-color': '#8f3300',
    '--mantine-color-green-9': '#237334',
  },
  dark: {
    '--page-background': '#1a1b1c',
    '--mantine-color-dimmed': '#a9adb1',
    '--mantine-color-placeholder': '#9a9ea3',
    '--mantine-color-error': '#ff8787',
    '--mantine-color-red-filled': '#c92a2a',
    '--mantine-color-green-9': '#237334',
  },
});
