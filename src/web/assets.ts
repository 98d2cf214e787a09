import { Hono, type MiddlewareHandler } from 'hono';
import { every } from 'hono/combine';
import { secureHeaders } from 'hono/secure-headers';
import { packageFile } from '../core/package.ts';
import { readText } from '../sources/files.ts';
import { statOf } from '../workspace/disk.ts';

const FILES = {
  '/': { file: 'index.html', type: 'text/html' },
  '/main.js': { file: 'main.js', type: 'text/javascript' },
  '/style.css': { file: 'style.css', type: 'text/css' },
  '/icon.svg': { file: 'icon.svg', type: 'image/svg+xml' },
};

const SELF = ["'self'"];
const NONE = ["'none'"];

/** The page loads only its own files, cannot be framed, turns no text into markup, and leaves nothing in a cache. */
export const guardedHeaders: MiddlewareHandler = every(
  secureHeaders({
    contentSecurityPolicy: {
      defaultSrc: NONE,
      scriptSrc: SELF,
      styleSrc: SELF,
      imgSrc: SELF,
      connectSrc: SELF,
      baseUri: NONE,
      formAction: NONE,
      frameAncestors: NONE,
      requireTrustedTypesFor: ["'script'"],
    },
    referrerPolicy: 'no-referrer',
    xFrameOptions: 'DENY',
    strictTransportSecurity: false,
  }),
  async (context, next) => {
    context.header('Cache-Control', 'no-store');
    await next();
  },
);

/** The page's own files. They hold no data, so they need no token. */
export function createAssets(): Hono {
  const assets = new Hono();
  for (const [route, { file, type }] of Object.entries(FILES)) {
    assets.get(route, (context) => {
      const path = packageFile(`dist/page/${file}`);
      if (!statOf(path)) return context.text('The review page is not built. Run `npm run build`, then reload.', 503);
      return context.body(readText(path), 200, { 'Content-Type': `${type}; charset=utf-8` });
    });
  }
  return assets;
}
