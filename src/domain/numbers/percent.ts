/** To one decimal. With nothing to count there is no figure, never 0%. */
export function percent(part: number, total: number): number | null {
  return total === 0 ? null : Math.round((part * 1000) / total) / 10;
}

export function formatPercent(value: number | null): string {
  return value === null ? 'No data' : `${value.toFixed(1)}%`;
}
