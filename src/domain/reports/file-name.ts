import type { Report } from './report';

/** In UTF-8 bytes. Most disks take 255 for a whole name, and Windows about as many for a whole path. */
const LONGEST_PART = 70;

const encoder = new TextEncoder();

/** Without what Windows forbids, or what would hide or reorder the rest of a name. */
function safePart(text: string): string {
  const plain = text
    .normalize()
    .replace(/[/\\]/g, '-')
    .replace(/[:*?"<>|\p{Cc}\p{Cf}\p{Surrogate}\s]+/gu, ' ');
  const { read } = encoder.encodeInto(plain, new Uint8Array(LONGEST_PART));
  return plain.slice(0, read).replace(/^[. ]+|[. ]+$/g, '');
}

/** Such as "Infection Rates - Cedar Lodge, East - 01-10-2026 to 31-12-2026.xlsx". Give it no person's name. */
export function fileName(parts: readonly (string | null | undefined)[], extension: string): string {
  return `${parts.flatMap((part) => safePart(part ?? '') || []).join(' - ') || 'Report'}.${extension}`;
}

export function fileNameOf(report: Pick<Report, 'title' | 'filedAs' | 'covers'>, extension: string): string {
  const { title, filedAs = title, covers } = report;
  return fileName([filedAs, [covers?.facility, covers?.unit].filter(Boolean).join(', '), covers?.period], extension);
}
