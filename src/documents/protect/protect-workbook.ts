// First, because the library uses Buffer as it loads.
import './global-buffer';
import officeCrypto from 'officecrypto-tool';

/** Office's agile encryption: AES-256, with a key that is stretched by 100,000 rounds of SHA-512. */
export function protectWorkbook(bytes: Uint8Array, password: string): Uint8Array {
  return officeCrypto.encrypt(Buffer.from(bytes), { password });
}
