import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { packagePath } from '../../assets/package-files.ts';

/** The page may load only its own files, and may reach nothing but the host. */
const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data:",
  "media-src 'self' data:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const MEDIA_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
  '.woff': 'font/woff',
};

/** Serves the built renderer. It answers only for files that it listed, so no path can lead elsewhere. */
export function pageRoutes(): (request: Request) => Promise<Response> {
  const root = packagePath('dist/renderer');
  const files = new Map([['/', join(root, 'index.html')]]);
  for (const name of readdirSync(join(root, 'code'))) files.set(`/code/${name}`, join(root, 'code', name));

  return async (request) => {
    const file = files.get(new URL(request.url).pathname);
    if (!file) return new Response('There is no such page.', { status: 404 });
    return new Response(await readFile(file), {
      headers: {
        'content-type': MEDIA_TYPES[extname(file)],
        'content-security-policy': CONTENT_SECURITY_POLICY,
        'x-content-type-options': 'nosniff',
        'referrer-policy': 'no-referrer',
      },
    });
  };
}
