/** Such as "41,702", whatever the device's language. */
export const showCount = (count: number): string => count.toLocaleString('en-CA');
