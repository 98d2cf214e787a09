import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readTextWithin } from '../workspace/disk.ts';

const TOKEN_BYTES = 24;

/** Kept between runs, so that a client's configuration stays valid. Deleting the file makes a new one. */
export function accessToken(dataFolder: string): string {
  const file = join(dataFolder, 'token');
  const kept = readTextWithin(file, 1000)?.trim();
  if (kept && kept.length >= TOKEN_BYTES) return kept;
  const token = randomBytes(TOKEN_BYTES).toString('hex');
  mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
  writeFileSync(file, token, { mode: 0o600 });
  return token;
}

export function bearsToken(request: Request, token: string): boolean {
  const given = /^Bearer (.+)$/i.exec(request.headers.get('authorization') ?? '')?.[1] ?? '';
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(given), digest(token));
}
