export interface FilterChip {
  label: string;
  remove: () => void;
}

/** One chip for each chosen value of a list filter. */
export function chipsFor<Value>(
  values: readonly Value[],
  label: (value: Value) => string,
  set: (left: Value[]) => void,
): FilterChip[] {
  return values.map((value) => ({ label: label(value), remove: () => set(values.filter((other) => other !== value)) }));
}
