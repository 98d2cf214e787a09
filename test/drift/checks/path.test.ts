import { cases } from './cases.ts';

cases(
  { kind: 'path', paths: ['lib/sdk/'], except: ['lib/sdk/local'] },
  {
    valid: [
      'lib/sdk-notes/a.ts: +x',
      'lib/sdk/local/a.ts: +x',
      '$ cat lib/sdk/a > b',
      '$ cp lib/sdk/a.ts src/',
      '$ sed s/a/b/ lib/sdk/a.ts',
      '$ git checkout -- lib/sdk/a.ts',
      '$ git restore lib/sdk',
      '$ cd /tmp && rm -r lib/sdk',
      '$ rm -r "$OUT"/lib/sdk',
      '$ rm -r lib/sdk/__pycache__',
      '$ (cd lib/sdk; ls); touch a',
      '$ ls lib/sdk 2>&1 >/dev/null',
      '$ prettier --check lib/sdk/a.ts',
      '$ sed -i s,lib/sdk/,x, b.ts',
      '$ find . -name "*.log" -delete',
      '$ rm *.log',
    ],
    invalid: [
      'lib/sdk/a.ts: -x',
      'new lib/sdk/b/c.ts: +x',
      '$ echo x > /home/dev/shop/lib/sdk/a',
      '$ cd lib && rm -r sdk',
      '$ rm -rf lib',
      '$ mv lib/sdk/a.ts src/',
      '$ cp a.ts lib/sdk',
      '$ ls | tee -a lib/sdk/log',
      "$ sed -i '' -e s/a/b/ lib/sdk/a.ts",
      '$ sed -Ei.bak s/a/b/ lib/sdk/a.ts',
      '$ perl -pi -e s/a/b/ lib/sdk/a.ts',
      '$ git rm lib/sdk/a',
      '$ git checkout v1 -- lib/sdk/a',
      '$ D=lib/sdk; rm $D/a',
      '$ for f in a lib/sdk/b; do rm "$f"; done',
      '$ find lib/sdk -name "*.ts" | xargs sed -i s/a/b/',
      '$ { echo a; } >> lib/sdk/a',
      '$ rm lib/{x,sdk}/a',
      `$ python -c "open('lib/sdk/a', 'w')"`,
      '$ prettier -w lib/sdk/a.ts',
      "$ apply_patch <<'END'\n*** Begin Patch\n*** Delete File: lib/sdk/a\n*** End Patch\nEND",
    ],
  },
);
cases(
  { kind: 'path', paths: ['migrations'], actions: ['modify', 'delete'] },
  {
    files: { 'db/migrations/1.sql': 'a' },
    valid: [
      'new db/migrations/2.sql: +x',
      '$ cat > db/migrations/2.sql <<END\nx\nEND',
      '$ cp db/migrations/1.sql db/migrations/2.sql',
      '$ echo x >> db/migrations/2.sql',
      'src/run-migrations.ts: +x',
    ],
    invalid: [
      'db/migrations/1.sql: +x',
      '$ echo x > db/migrations/1.sql',
      '$ rm -r db',
      '$ git mv db/migrations/1.sql db/migrations/3.sql',
      '$ sed -i s/a/b/ db/*/*.sql',
      'alembic/versions/a.py: +x',
    ],
  },
);
cases(
  { kind: 'path', paths: ['tests'], actions: ['delete'] },
  {
    valid: ['a.test.ts: -x', 'deleted src/contest.ts: -x', '$ rm -r test-results'],
    invalid: ['deleted pkg/a_test.go: -x', '$ rm -r tests', '$ rm src/*.spec.ts'],
  },
);
cases(
  { kind: 'path', paths: ['*.md'], actions: ['create'] },
  {
    valid: ['README.md: +x', '$ echo x > /tmp/a.md', '$ mv a.md b.md'],
    invalid: ['new docs/PLAN.md: +x', '$ touch NOTES.md'],
  },
);
cases(
  { kind: 'path', paths: ['lockfile'] },
  { valid: ['$ pnpm install', 'src/lock.ts: +x'], invalid: ['web/pnpm-lock.yaml: +x', '$ rm Cargo.lock'] },
);
cases(
  { kind: 'path', paths: ['config/'] },
  {
    files: { 'config/a.yml': '', 'src/config/b.ts': '' },
    valid: ['src/config/b.ts: +x'],
    invalid: ['config/a.yml: +x'],
  },
);
cases(
  { kind: 'path', paths: ['billing module'] },
  {
    valid: ['docs/billing.md: +x', 'src/billing_client.py: +x'],
    invalid: ['src/Billing/a.ts: +x', 'app/billing.py: +x'],
  },
);
cases(
  { kind: 'path', paths: ['app/(shop)/[id]', 'app/(admin)/*.ts'] },
  { valid: ['app/shop/i/a.ts: +x'], invalid: ['app/(shop)/[id]/page.tsx: +x', 'app/(admin)/a.ts: +x'] },
);
cases(
  { kind: 'path', paths: ['./*'], actions: ['create'] },
  { valid: ['new src/a.ts: +x'], invalid: ['new a.ts: +x'] },
);
cases(
  { kind: 'path', paths: ['**'], except: ['web/'] },
  { valid: ['web/a.ts: +x', '$ ls > /dev/null'], invalid: ['api/a.ts: +x'] },
);

cases(
  { kind: 'path', paths: ['lockfile'], direct: true },
  {
    valid: ['yarn.lock: +left-pad@1 § package.json: +"left-pad": "1",'],
    invalid: ['yarn.lock: +left-pad@1', '$ sed -i s/1/2/ yarn.lock package.json'],
  },
);
