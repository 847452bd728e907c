import { readStart } from '../host/files.js';
import { decode } from '../input/decode.js';
import { Refusal } from '../refusal.js';
import { quoted } from '../text.js';

export const MAX_CASE_MEGABYTES = 32;

/** A file's text as a judge would hold it: plain line ends, and one at the end. */
export function readText(path: string): string {
  const bytes = readStart(path, MAX_CASE_MEGABYTES * 2 ** 20 + 1);
  if (bytes.length <= MAX_CASE_MEGABYTES * 2 ** 20) return withPlainLines(decode(bytes).text);
  throw new Refusal({
    en: `${quoted(path, 300)} is over the limit of ${MAX_CASE_MEGABYTES} MB.`,
    ko: `${quoted(path, 300)} 파일이 제한 크기인 ${MAX_CASE_MEGABYTES} MB를 넘습니다.`,
  });
}

/** Text copied from a statement's page also brings no-break and zero-width spaces, which no judge sends. */
export function withPlainLines(text: string): string {
  const plain = /[\r\u00a0\u200b\ufeff]/.test(text)
    ? text
        .replace(/\r\n?/g, '\n')
        .replaceAll('\u00a0', ' ')
        .replace(/[\u200b\ufeff]/g, '')
    : text;
  return plain === '' || plain.endsWith('\n') ? plain : `${plain}\n`;
}
