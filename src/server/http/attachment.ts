/** A Content-Disposition header. A name with accents is given twice, because some clients read only the plain one. */
export function attachmentNamed(name: string): string {
  const plain = name
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[^ -~]|["%\\]/gu, '_');
  return `attachment; filename="${plain}"${plain === name ? '' : `; ${encodedFileName(name)}`}`;
}

/** As RFC 8187 writes it. */
export function encodedFileName(name: string): string {
  const bytes = [...Buffer.from(name)].map((byte) =>
    /[\w.-]/.test(String.fromCharCode(byte)) ? String.fromCharCode(byte) : `%${byte.toString(16).padStart(2, '0')}`,
  );
  return `filename*=UTF-8''${bytes.join('')}`;
}
