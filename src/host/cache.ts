import { createHash, randomUUID } from 'node:crypto';
import {
  accessSync,
  chmodSync,
  constants,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { filesIn, removeFolder, userFolder } from './folders.js';

const CACHE_LIMITS = { bytes: 2 ** 30, entries: 2000 };
/** Lists the size, the mode and a checksum of an entry's files, which is how damage shows. */
const MANIFEST = '.manifest.json';
/** An entry that is still unfinished after this long was interrupted. */
const ABANDONED_MS = 10 * 60 * 1000;
/** Only a precompiled header is larger, and the compiler checks that itself. */
const MAX_SUMMED_BYTES = 2 ** 25 + 2 ** 24;
const ENTRY_NAME = /^[\da-f]{32}(\.[\da-f-]+)?$/;

/** Set by the build. */
declare const BUILD_ID: string;

type Manifest = Record<string, [bytes: number, mode: number, sum: number]>;

export function keyOf(...parts: (string | Uint8Array)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(`${part.length}:`).update(part);
  return hash.digest('hex').slice(0, 32);
}

/**
 * Folders by key, any of which may vanish at any time. An entry appears whole or not at all, so checks need no lock.
 * No fault of the disk's ever reaches the caller: it only costs the time that the entry would have saved.
 */
export class Cache {
  /** Differs whenever gridwalk's code does. */
  readonly version = BUILD_ID;
  private readonly root: string;
  private readonly limits: typeof CACHE_LIMITS;
  private isWritten = false;

  private constructor(root: string, limits: typeof CACHE_LIMITS) {
    this.root = root;
    this.limits = limits;
  }

  /** Undefined unless the folder is the user's own, and can be written. Programs are run from it. */
  static open(root = defaultFolder(), limits = CACHE_LIMITS): Cache | undefined {
    return unlessFailing(() => {
      mkdirSync(root, { recursive: true, mode: 0o700 });
      const { uid, mode } = statSync(root);
      if (process.getuid && uid !== process.getuid()) return undefined;
      if (process.getuid && mode & 0o077) chmodSync(root, mode & 0o700);
      accessSync(root, constants.W_OK);
      return new Cache(root, limits);
    });
  }

  /** Hands an intact entry's folder to `use`. */
  read<Result>(key: string, use: (folder: string) => Result): Result | undefined {
    const folder = join(this.root, key);
    return unlessFailing(() => {
      if (readFileSync(join(folder, MANIFEST), 'utf8') !== JSON.stringify(manifestOf(folder))) return undefined;
      utimesSync(folder, new Date(), new Date());
      return use(folder);
    });
  }

  /** Replaces an entry with a new folder, which `fill` writes. */
  write(key: string, fill: (folder: string) => void): void {
    const [folder, draft] = [join(this.root, key), join(this.root, `${key}.${randomUUID()}`)];
    unlessFailing(() => {
      mkdirSync(draft, { mode: 0o700 });
      fill(draft);
      writeFileSync(join(draft, MANIFEST), JSON.stringify(manifestOf(draft)));
      unlessFailing(() => removeFolder(folder));
      renameSync(draft, folder);
    });
    unlessFailing(() => removeFolder(draft));
    this.isWritten = true;
  }

  /** Reads every entry, so it is left until a round has ended. */
  trim(): void {
    if (this.isWritten) unlessFailing(() => this.removeOldest());
    this.isWritten = false;
  }

  /** Removes the entries that were used longest ago, until the rest are within the limits. */
  private removeOldest(): void {
    const entries = readdirSync(this.root)
      .filter((name) => ENTRY_NAME.test(name))
      .map((name) => ({ name, usedAt: statSync(join(this.root, name), { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
      .sort((a, b) => b.usedAt - a.usedAt);
    let bytes = 0;
    for (const [index, { name, usedAt }] of entries.entries()) {
      const folder = join(this.root, name);
      const size = unlessFailing(() => {
        const manifest: Manifest = JSON.parse(readFileSync(join(folder, MANIFEST), 'utf8'));
        return Object.values(manifest).reduce((sum, [own]) => sum + own, 0);
      });
      bytes += size ?? 0;
      const isKept = name.includes('.')
        ? Date.now() - usedAt < ABANDONED_MS
        : size !== undefined && bytes <= this.limits.bytes && index < this.limits.entries;
      if (!isKept) unlessFailing(() => removeFolder(folder));
    }
  }
}

function defaultFolder(): string {
  return userFolder('XDG_CACHE_HOME', 'LOCALAPPDATA', {
    win32: 'AppData/Local',
    darwin: 'Library/Caches',
    linux: '.cache',
  });
}

function manifestOf(folder: string): Manifest {
  const names = filesIn(folder).filter((name) => name !== MANIFEST);
  return Object.fromEntries(
    names.map((name) => {
      const { size, mode, mtimeMs } = statSync(join(folder, name));
      return [name, [size, mode, size > MAX_SUMMED_BYTES ? mtimeMs : crc32(readFileSync(join(folder, name)))]];
    }),
  );
}

function unlessFailing<Result>(act: () => Result): Result | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}
