import { fileURLToPath } from 'node:url';

export const VERSION = '0.1.0';

/** Names the engines that derived what is stored. The build sets it to a hash of their source. */
export const ENGINE_VERSION: string = process.env.HEED_ENGINE_VERSION ?? 'source';

/** False where the source is run directly, with no bundle beside it. */
export const IS_BUILT: boolean = ENGINE_VERSION !== 'source';

/** A file of the package. This module lies two folders deep in both the source and the bundle. */
export function packageFile(relative: string): string {
  return fileURLToPath(new URL(`../../${relative}`, import.meta.url));
}
