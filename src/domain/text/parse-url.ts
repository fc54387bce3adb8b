/** Undefined if the text is no address. `URL.parse` and `URL.canParse` are newer than the oldest iPad supported. */
export function parseUrl(text: string): URL | undefined {
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}
