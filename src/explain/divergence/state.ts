// A program's recorded runs, arranged for comparing: the ways to read its variables, and the places at which to read them.
import type { Site } from '../../contracts/recorder.js';
import { groupBy } from '../../lists.js';
import { bareName, countsIn, type Recording, type Snapshot, type Variables } from '../recording.js';
import { columnsIn } from './columns.js';
import { mixed } from './expected.js';
import { type View, viewsOf } from './views.js';

const SAMPLED = { runs: 8, snapshots: 4 };
/** The cells of a tiny input lie within this. */
const MAX_SIZE = 30;
const MAX_PLACES = 14;

/** A site, with its snapshots by run. */
export interface Place {
  site: number;
  isExit: boolean;
  runs: (Snapshot[] | undefined)[];
}

export function visitsOf({ runs }: Place): number {
  return runs.reduce((sum, snapshots) => sum + (snapshots?.length ?? 0), 0);
}

export class ProgramState {
  readonly views: View[];
  readonly samples: Variables[];
  readonly places: Place[];
  readonly sites: Site[];
  /** Those of the views that read only what outlives a turn: no locals of a function that is called again and again. */
  readonly lasting: View[];
  /** By site, the variables that were ever found changed there. */
  private readonly changed = new Map<number, Set<string>>();
  private readonly reset = new Set<string>();
  private readonly known = new Map<string, Place[]>();
  private readonly ids = new Map<unknown, number>();

  constructor(recordings: (Recording | undefined)[], sites: Site[]) {
    const bySite = recordings.map((one) => one && groupBy(one.snapshots, ({ site }) => `${site}`));
    for (const recording of recordings) {
      const set = new Set<string>();
      for (const { site, changed } of recording?.snapshots ?? []) {
        if (!this.changed.has(site)) this.changed.set(site, new Set());
        for (const name of changed) {
          this.changed.get(site)?.add(name);
          (set.has(name) ? this.reset : set).add(name);
        }
      }
    }
    const sampled = recordings
      .flatMap((one) => (one?.snapshots.length ? [one.snapshots] : []))
      .filter((_, at, { length }) => (length - 1 - at) % Math.ceil(length / SAMPLED.runs) === 0)
      .map((all) =>
        Array.from(
          { length: SAMPLED.snapshots },
          (_, at) => all[Math.ceil(((at + 1) * all.length) / SAMPLED.snapshots) - 1].variables,
        ),
      );
    const isCounter = (variable: string): boolean => {
      const writers = sites.filter(
        ({ writes, owner }) =>
          writes.includes(bareName(variable)) && (!variable.includes(':') || variable.startsWith(`${owner}:`)),
      );
      return writers.length > 0 && writers.every(({ kind }) => kind === 'loop');
    };
    this.sites = sites;
    this.samples = sampled.flat();
    this.views = viewsOf(
      columnsIn(sampled).filter(({ variable }) => !isCounter(variable)),
      this.samples,
      MAX_SIZE,
    );
    this.places = [...this.changed.keys()].map((site) => ({
      site,
      isExit: sites[site]?.kind === 'exit',
      runs: bySite.map((own) => own && (own.get(`${site}`) ?? [])),
    }));
    const counts = recordings.flatMap((one) => (one ? [countsIn(one.snapshots)] : []));
    const repeated = sites.flatMap(({ kind, owner }, site) =>
      kind === 'exit' && counts.some((own) => (own.get(4 * site) ?? 0) > 1) ? [`${owner}:`] : [],
    );
    const isLasting = (name: string): boolean => !repeated.some((owner) => name.startsWith(owner));
    this.lasting = this.views.filter(({ variables }) => variables.every(isLasting));
  }

  /** Whether it is a local, or ever changes once it has a value. */
  isWorkedOut(variable: string): boolean {
    return this.reset.has(variable) || variable.includes(':');
  }

  isSetAt({ site }: Pick<Place, 'site'>, { variables }: View): boolean {
    return variables.some((name) => this.changed.get(site)?.has(name));
  }

  /** Where the variables may have just changed, and the ends of passes and calls. Of places that see the same, only the earliest. The least visited come first. */
  placesOf(view: View): Place[] {
    const { variables } = view;
    const key = `${variables}`;
    const known = this.known.get(key);
    if (known) return known;
    const isTelling = ({ site }: Place): boolean => {
      const { kind, owner } = this.sites[site] ?? { kind: 'exit', owner: '' };
      const isInSight = variables.every((name) => !name.includes(':') || name.startsWith(`${owner}:`));
      return this.isSetAt({ site }, view) || ((kind === 'pass' || kind === 'exit') && isInSight);
    };
    const idOf = (value: unknown): number => this.ids.get(value) ?? this.ids.set(value, this.ids.size).size - 1;
    const digestOf = ({ runs }: Place): string => {
      let digest = 0;
      for (const snapshots of runs) {
        for (const snapshot of snapshots ?? [])
          for (const name of variables) digest = mixed(digest, idOf(snapshot.variables[name]));
        digest = mixed(digest, -1);
      }
      return `${digest}`;
    };
    const timeOf = ({ runs }: Place): number => runs.reduce((sum, snapshots) => sum + (snapshots?.[0]?.step ?? 0), 0);
    const isSet = ({ runs }: Place): boolean =>
      runs.some((own) => own?.length && variables.every((name) => own[own.length - 1].variables[name] !== undefined));
    const places = [
      ...groupBy(
        this.places.filter((place) => isTelling(place) && isSet(place)),
        digestOf,
      ).values(),
    ]
      .map((alike) => alike.reduce((a, b) => (timeOf(b) < timeOf(a) ? b : a)))
      .sort((a, b) => visitsOf(a) - visitsOf(b))
      .slice(0, MAX_PLACES);
    this.known.set(key, places);
    return places;
  }
}
