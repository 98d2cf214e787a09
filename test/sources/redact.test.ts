import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { redact } from '../../src/core/redact.ts';
import { hex, KEYS, NUMBERS, random } from '../support/secrets.ts';
import { FUZZ } from './support.ts';

describe('redact', () => {
  test.each([...KEYS, ...NUMBERS])('hides %s', (secret) => {
    expect(redact(`Take ${secret}, then go on.`)).toBe('Take [redacted], then go on.');
  });

  test.each([
    ['postgres://app:§@db.internal/shop', 'p@ss-word'],
    ['redis://:§@localhost', 'tulip'],
    ['{"api_key": "§"}', 'abcdefghij'],
    ['{\\"clientSecret\\":\\"§\\"}', random(12)],
    ["password = '§'", 'correct horse'],
    ['DB_PASSWORD=§ npm start', 'tulip'],
    ['DB_PASSWORD=§', 'blue_tulip'],
    ['export AWS_SECRET_ACCESS_KEY=§', `${random(20)}/${random(19)}`],
    ['MAPS_KEY=§', random(24)],
    ['//registry.example/:_authToken=§', random(20)],
    ['https://example.com/?access_token=§&page=2', random(20)],
    ['password: §', 'hunter2'],
    ['db:\n  password: §\n  port: 5432', 'tulip'],
    ['My password is §.', 'tulip'],
    ['the password for the staging db is §, keep it', 'Tulip2024!'],
    ['hasło to §', 'Tulipan77'],
    ['the api key is §', random(24)],
    ['mysql --password §', 'tulip99'],
    ['curl -u admin:§ localhost', 'tulip'],
    ['Authorization: Bearer §', random(24)],
    ['https://hooks.slack.com/services/§', `T0001/B0002/${random(24)}`],
    ['call me at §', '601 234 567'],
    ['account number: §', '12345678'],
  ])('hides the value in %s', (template, secret) => {
    expect(redact(template.replace('§', secret))).toBe(template.replace('§', '[redacted]'));
  });

  test.each([
    'token = getToken()',
    'const password = await readPassword();',
    'password: string;',
    'apiKey: process.env.API_KEY',
    'secret = config.auth.secret',
    'login(user, password=password)',
    'API_KEY=$API_KEY TOKEN=<your token> MAX_TOKENS=400000 SORT_KEY=created',
    'max_token: 4096',
    'if (token === other) token => token.id',
    'The password is required, and my password is expired.',
    'Password: never log it, and never store it in plain text.',
    'Never commit a secret: use the vault.',
    'https://example.com:8080/a@b and postgres://app:${PASSWORD}@db',
    `commit ${hex(40)} and 550e8400-e29b-41d4-a716-446655440000`,
    '2026-05-01 12:30:45, 2026-05-01T12:30:45+0200, 1798873207646 ms',
    'v10.20.30, 192.168.100.200, 1,234,567.89, 100 200 3000, 0.4242424242424242',
    'order 4242424242424241 and DE00 3704 0044 0532 0130 00',
    'use task-runner-with-a-very-long-name and sk-learn-compatible-estimators',
    '@@ -120,7 +120,9 @@',
  ])('leaves %s', (clean) => {
    expect(redact(clean)).toBe(clean);
  });

  test('ends a private key that was cut short at the blank line', () => {
    expect(redact(`-----BEGIN PRIVATE KEY-----\n${random(64)}\n\nNever log this.`)).toBe(
      '[redacted]\n\nNever log this.',
    );
  });

  test('hides a key in any surroundings, and changes nothing the second time', () => {
    fc.assert(
      fc.property(fc.string(), fc.constantFrom(...KEYS), fc.string(), (before, key, after) => {
        const once = redact(`${before} ${key} ${after}`);
        expect(once).not.toContain(key);
        expect(redact(once)).toBe(once);
      }),
      FUZZ,
    );
  });

  test.each(['1', '1 ', 'a', 'sk-', 'eyJ-', 'token=', 'password is ', '://a:', '+1', 'AB12 ', 'key '])(
    'gets through a long run of %j',
    (unit) => {
      expect(redact(`${unit.repeat(100_000)}\n\n. end`)).toMatch(/end$/);
    },
  );
});
