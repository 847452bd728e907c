// The problems at hand: those built in, those that ship as folders, and those in the user's catalogue.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isFolder } from '../../host/folders.js';
import { rememberedCatalog } from '../../host/settings.js';
import { type Listing, problems } from '../../problems/list.js';
import { type CatalogEntry, listCatalog } from './catalog.js';
import { parametersOf } from './clues.js';

export const SHIPPED = fileURLToPath(new URL('../../catalog', import.meta.url));

export interface Shelved extends Omit<CatalogEntry, 'folder'> {
  /** The judge and its name for the problem, such as boj/1074. */
  judge: string;
  key: string;
  folder?: string;
  builtIn?: Listing;
}

export class Shelf {
  /** Named by the option or the environment. */
  readonly chosen: string | undefined;
  /** That, or else the one that `setup` remembered. */
  readonly catalog: string | undefined;
  private readonly lists = new Map<string, Promise<CatalogEntry[]>>();

  constructor(option: string | undefined) {
    this.chosen = option ?? (process.env.GRIDWALK_CATALOG || undefined);
    const remembered = this.chosen === undefined ? rememberedCatalog() : undefined;
    this.catalog = this.chosen ?? (remembered && isFolder(remembered) ? remembered : undefined);
  }

  /** The user's catalogue may hold thousands, so it is listed only if asked for. */
  async all(withCatalog = true): Promise<Shelved[]> {
    const roots = [SHIPPED, ...(withCatalog && this.catalog !== undefined ? [this.catalog] : [])];
    for (const root of roots) if (!this.lists.has(root)) this.lists.set(root, listCatalog(root));
    const folders = (await Promise.all(roots.map((root) => this.lists.get(root) ?? []))).flat();
    return [...problems.map(ofBuiltIn), ...folders.map(ofFolder)];
  }

  /** The shipped functions that have these parameters. Others that are not at hand may too, so it is never more than a hint. */
  async taking(parameters: string | undefined): Promise<Shelved[]> {
    if (parameters === undefined) return [];
    return (await this.all(false)).filter(
      ({ judge, folder = '' }) =>
        judge === 'programmers' && parametersOf(readFileSync(join(folder, 'correct.ts'), 'utf8')) === parameters,
    );
  }
}

export function ofFolder(entry: CatalogEntry): Shelved {
  const parts = entry.id.split('/');
  return { ...entry, judge: parts.length > 1 ? parts[0] : '', key: parts[parts.length - 1] };
}

export function ofBuiltIn(builtIn: Listing): Shelved {
  const number = builtIn.aliases.find((alias) => /^\d+$/.test(alias));
  return {
    id: builtIn.name,
    title: builtIn.title.ko,
    judge: number ? 'boj' : 'codetree',
    key: number ?? builtIn.name,
    builtIn,
  };
}
