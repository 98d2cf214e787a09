import { once } from 'node:events';
import { type FSWatcher, watch } from 'chokidar';
import { statOf } from '../disk.ts';
import { pathBelow, type Root } from './survey.ts';

export interface WatchListener {
  fileMoved(root: Root, path: string): void;
  /** Something in the folder may have moved, and the watcher cannot say what. */
  folderMoved(root: Root, folder: string): void;
}

/** Watches the roots that exist, and takes up one that appears later. */
export class Watcher {
  readonly #watched = new Map<string, { watcher: FSWatcher; inode: number; started: Promise<unknown> }>();
  /** Roots that the system refused to watch in full, for want of descriptors or watches. */
  readonly #blind = new Set<string>();

  constructor(private readonly listener: WatchListener) {}

  /** Costs one `stat` for each root that is watched soundly, so it can run before every call. */
  attend(roots: Root[]): void {
    for (const root of roots) {
      const key = `${root.source.name} ${root.path}`;
      const inode = statOf(root.path)?.ino;
      const current = this.#watched.get(key);
      if (this.#blind.has(key)) this.listener.folderMoved(root, root.path);
      else if (inode !== current?.inode) {
        void current?.watcher.close();
        this.#watched.delete(key);
        if (inode !== undefined) {
          const watcher = this.#watch(root, key);
          this.#watched.set(key, { watcher, inode, started: once(watcher, 'ready').catch(() => undefined) });
        }
        this.listener.folderMoved(root, root.path);
      }
    }
  }

  /** Resolves once each root is watched, or has failed to be. */
  async ready(): Promise<void> {
    await Promise.all([...this.#watched.values()].map(({ started }) => started));
  }

  #watch(root: Root, key: string): FSWatcher {
    const { source } = root;
    const isOwn = (path: string): boolean => source.matches(pathBelow(root, path) ?? '');
    const watcher = watch(root.path, {
      ignoreInitial: true,
      atomic: false,
      depth: source.depth,
      ignored: (path, stats) => !source.companion && stats?.isFile() === true && !isOwn(path),
    });
    return watcher
      .on('all', (event, path) => {
        if (event === 'addDir' || event === 'unlinkDir') this.listener.folderMoved(root, path);
        else if (isOwn(path)) this.listener.fileMoved(root, path);
        else this.listener.folderMoved(root, path.replace(/[\\/][^\\/]*$/, ''));
      })
      .on('ready', () => this.listener.folderMoved(root, root.path))
      .on('error', () => {
        this.#blind.add(key);
        void watcher.close();
      });
  }
}
