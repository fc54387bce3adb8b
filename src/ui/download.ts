export function download(file: Blob, fileName: string): void {
  const url = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href: url, download: fileName }).click();
  // Safari reads the address only after its user has answered a prompt.
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
