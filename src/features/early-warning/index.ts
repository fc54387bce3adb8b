export { CaseOutbreaks } from './case-outbreaks';
export { EarlyWarning, useSignals } from './early-warning';
export { OutbreakElsewhere, OutbreaksOnOtherUnits } from './outbreaks-elsewhere';
export { DismissDialog, SignalButtons } from './signal-actions';
