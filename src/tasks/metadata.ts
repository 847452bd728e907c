import type { TaskLimits } from '../contracts/allowance.js';
import { DEFAULT_MEGABYTES } from '../contracts/task.js';
import { readStart } from '../host/files.js';
import { decode } from '../input/decode.js';
import { type Refusal, refusalOfFile } from '../refusal.js';
import { printable, quoted, type Text } from '../text.js';

export const METADATA = 'metadata.yaml';
const DEFAULT_SECONDS = 2;
const MAX_BYTES = 2 ** 16;

export interface Metadata {
  path?: string;
  title?: string;
  /** Its page at the judge. The folder's references are then taken to have been accepted there. */
  address?: string;
  seconds?: number;
  megabytes?: number;
  isOutputOnly?: boolean;
  /** Whether the real judge takes several right answers. */
  isSpecialJudge?: boolean;
  /** Whether a program may read a count of cases first, as in Samsung's exam. */
  takesSamsungFormat?: boolean;
  /** A language tag, by file name. */
  dialects?: Record<string, string>;
}

export function limitsIn({ seconds = DEFAULT_SECONDS, megabytes = DEFAULT_MEGABYTES }: Metadata): TaskLimits {
  return { seconds, megabytes };
}

export async function readMetadata(path: string): Promise<Metadata> {
  const refusal = (fault: Text): Refusal => refusalOfFile(path, fault);
  const bytes = readStart(path, MAX_BYTES + 1);
  if (bytes.length > MAX_BYTES)
    throw refusal({ en: 'it is over the limit of 64 KB.', ko: '제한 크기인 64 KB를 넘습니다.' });
  const { parse } = await import('yaml');
  let fields: Record<string, unknown>;
  try {
    fields =
      parse(
        decode(bytes)
          .text.replace(/\r\n?/g, '\n')
          .replace(/[\u00a0\u3000]/g, ' '),
        { schema: 'failsafe', logLevel: 'error' },
      ) ?? {};
  } catch (error) {
    const message = printable((error as Error).message.split('\n')[0].replace(/:$/, ''));
    throw refusal({ en: `${message}.`, ko: `YAML 문법에 맞지 않습니다(${message}).` });
  }
  if (typeof fields !== 'object' || Array.isArray(fields)) {
    throw refusal({
      en: 'expected lines such as "timeLimitMs: 2000".',
      ko: '"timeLimitMs: 2000" 같은 줄이 있어야 합니다.',
    });
  }

  const fieldOf = (key: string): unknown =>
    Object.entries(fields).find(([own]) => own.toLowerCase() === key.toLowerCase())?.[1];
  const read = <Value>(
    key: string,
    expected: Text,
    convert: (text: string) => Value | undefined,
  ): Value | undefined => {
    const field = fieldOf(key) ?? '';
    const value = typeof field === 'string' ? convert(field) : undefined;
    if (value !== undefined || field === '') return value;
    const came = quoted(typeof field === 'string' ? field : JSON.stringify(field));
    throw refusal({
      en: `${key}: got ${came}, expected ${expected.en}.`,
      ko: `${key}: 받은 값은 ${came}, 필요한 값은 ${expected.ko}입니다.`,
    });
  };
  // Catalogues write 0 for a limit that is not known.
  const amount = (key: string, least: number, most: number): number | undefined =>
    read(key, { en: `a number from ${least} to ${most}`, ko: `${least} 이상 ${most} 이하의 수` }, (text) => {
      const value = Number(text.replace(/,(?=\d{3}\b)/g, ''));
      return text === '0' || (value >= least && value <= most) ? value : undefined;
    }) || undefined;
  const flag = (key: string): boolean | undefined =>
    read(key, { en: 'true or false', ko: 'true 또는 false' }, (text) =>
      /^(true|yes|false|no)$/i.test(text) ? /^[ty]/i.test(text) : undefined,
    );
  const [milliseconds, codes] = [amount('timeLimitMs', 10, 3_600_000), fieldOf('codes')];
  return {
    path,
    title: read('title', { en: 'text in quotes', ko: '따옴표로 묶은 문자열' }, (text) => text || undefined),
    address: read('externalLink', { en: 'an address', ko: '주소' }, (text) => text || undefined),
    seconds: milliseconds && milliseconds / 1000,
    megabytes: amount('memoryLimitMb', 1, 1_000_000),
    isOutputOnly: flag('outputOnly'),
    isSpecialJudge: flag('isSpecialJudge'),
    takesSamsungFormat: flag('samsungFormat'),
    dialects: Object.fromEntries(
      Object.entries(typeof codes === 'object' ? { ...codes } : {}).map(([name, tag]) => [name, `${tag}`]),
    ),
  };
}
