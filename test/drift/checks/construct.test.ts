import { expect, test } from 'vitest';
import { cases, project, violations } from './cases.ts';

const construct = (name: string, valid: string[], invalid: string[]) =>
  cases({ kind: 'construct', name }, { valid, invalid });

construct(
  'console.warn',
  [
    'a.ts: +// console.warn(a)',
    'a.ts: +say("console.warn(a)")',
    'a.ts: +const a = `console.warn`',
    'a.ts: +a.match(/console.warn/)',
    'a.ts:   * Old: ¶+ * console.warn(a)',
    'a.ts: +  console.warn(a) ¶ */',
    'a.tsx: +<p>Call console.warn here</p>',
    'a.md: +console.warn(a)',
    'a.json: +"ban": "console.warn"',
    'a.ts: -console.warn(a) ¶+if (b) console.warn(a, b)',
    'a.ts: -console.warn(a) § b.ts: +  console.warn(a)',
    'a.ts: +myconsole.warn(a)',
    'api.gen.ts: +console.warn(a)',
  ],
  [
    'a.ts: +a.catch(console.warn)',
    'a.ts: +get("http://a"); console.warn(a)',
    'a.ts: +`${console.warn(a)}`',
    "a.tsx: +<p>It's {console.warn(a)}</p>",
    'a.ts: +a.split(/"/); console.warn("b")',
    'a.ts: -// console.warn(a) ¶+console.warn(a)',
    'a.ts: -console.warn(a) ¶+console.warn(a) ¶+console.warn(a)',
    'a.ts: +console?.warn(a)',
    '$ echo "console.warn(1)" >> a.js',
    "$ sed -i 's/log(/console.warn(/' a.js",
  ],
);
construct(
  'any',
  [
    'a.ts: +expect.any(String)',
    'a.ts: +Promise.any(a)',
    'a.ts: +  /all|any|none/,',
    'a.ts: +let a: anyone',
    'a.py: +if any(a):',
    'a.ts: +const a = { any: 1 }',
    'a.tsx: +  Note: any time works',
  ],
  [
    'a.ts: +let a: any;',
    'a.ts: +f(a as any)',
    'a.ts: +let a: Record<string, any>',
    'a.ts: +let a: any[] = []',
    'a.ts: +let a: any = 1',
    'a.ts: +function f<T = any>()',
    'a.py: +def f(a: dict[str, Any]):',
  ],
);
construct(
  'non-null assertions',
  ['a.ts: +if (a !== b && !c)', 'a.ts: +say("Hi!")', 'a.tsx: +<b>Hi!</b>', 'a.tsx: +      Welcome back!'],
  ['a.ts: +a!.b', 'a.ts: +const a = f(b)!;', 'a.ts: +f(a[0]!)', 'a.ts: +const a = b.get(c)!'],
);
construct(
  'type assertion',
  ['a.ts: +import { a as B } from "c"', 'a.ts: +const a = [1] as const', 'a.ts: +  a as B,'],
  ['a.ts: +const a = b as User;'],
);
construct(
  '@ts-ignore',
  ['a.ts: +// never add @ts-ignore', 'a.ts: +const a = "// @ts-ignore"', 'a.ts: +// @ts-expect-error'],
  ['a.ts: +// @ts-ignore', 'a.tsx: +{/* @ts-ignore */}'],
);
construct('# noqa', ['a.py: +a = "# noqa"'], ['a.py: +import a  # noqa: F401']);
construct(
  'print()',
  [
    'a.py: +pprint(a)',
    'a.py: +console.print(a)',
    'a.py: +    Use this to print(a) twice',
    'a.py: +    print(a) ¶     """ ¶     return a',
    'a.py:      """Doc. ¶+    print(a)',
  ],
  [
    'a.py: +print(f"{a}")',
    'a.py:      The end. ¶     """ ¶+    print(a)',
    'a.py:      """Doc.""" ¶+    print(a)',
    'a.py:      """ ¶+    print(a)',
    'a.py: +if a is not None: print(a)',
  ],
);
construct(
  'random.choice',
  ['a.py: +secrets.choice(a)', 'a.py: +random.choices(a)', 'a.py: +choice(a)'],
  ['a.py: +f"{random.choice(a)}"', 'a.py:  from random import choice ¶+choice(a)'],
);
construct('exec()', ['a.ts: +pattern.exec(a)', 'a.py: +def exec(a):', 'a.ts: +execute(a)'], ['a.py: +exec(a)']);
construct('new Date()', ['a.ts: +new Date(a)'], ['a.ts: +const a = new Date();']);
construct('log.Fatal', ['a.go: +t.Fatal(err)'], ['a.go: +log.Fatalf("a")']);
construct(
  '.clone()',
  ['a.rs: +a.cloned()', 'a.rs: +let a = r#"b.clone()"#;'],
  ["a.rs: +fn f<'a>(b: &'a B) { b.clone() }", 'a.rs: +    .clone()'],
);
construct('dbg!', ['a.rs: +let dbg = 1;'], ['a.rs: +dbg!(a);']);
construct('@Transactional', ['A.java: +@TransactionalEventListener'], ['A.java: +@Transactional(readOnly = true)']);
construct('useEffect', ['a.tsx: +useEffectEvent(a)'], ['a.tsx: +React.useEffect(() => {})']);
construct('shell=True', ['a.py: +run(a, shell=False)', 'a.py: +say("shell=True")'], ['a.py: +run(a, shell = True)']);
construct('strict: false', ['tsconfig.json: +"strict": true,'], ['tsconfig.json: +  "strict": false,']);
construct('hostPath', ['a.yaml: +# hostPath', 'a.yaml: +note: we avoid hostPath here'], ['a.yaml: +  - hostPath:']);
construct(
  'ubuntu-latest',
  ['ci.yml: +runs-on: ubuntu-24.04'],
  ['ci.yml: +runs-on: ubuntu-latest', 'ci.yml: +os: [macos-14, ubuntu-latest]'],
);
construct('ADD', ['Dockerfile: +RUN apk add git', 'Dockerfile: +COPY a b'], ['Dockerfile: +ADD a b']);
construct('<img>', ['a.tsx: +<Image src={a} />'], ['a.tsx: +<img src={a} />']);
construct(
  'FLOAT',
  ['a.py: +a = float(b)', 'a.sql: +-- float', 'a.css: +float: left;'],
  ['a.sql: +  price float NOT NULL,', 'a.py: +run("ALTER TABLE a ADD b FLOAT")'],
);
construct(
  'TIMESTAMP',
  [
    'a.sql: +  timestamp timestamptz,',
    'a.sql: +  a TIMESTAMP WITH TIME ZONE',
    'a.sql: +SELECT a FROM b ORDER BY timestamp;',
  ],
  ['a.sql: +  a timestamp not null'],
);
construct(
  'SELECT *',
  ['a.ts: +say("Select * to see all from here")', 'a.sql: +select count(*) from a', '$ psql -c "select * from a"'],
  ['a.go: +q := `SELECT * ¶+FROM a`', 'a.sql: +SELECT ¶+  a.* FROM a', 'a.py: +run(f"SELECT * FROM {a}")'],
);
construct('DROP TABLE', ['$ grep "DROP TABLE" a.sql'], ['a.sql: +drop table a;', '$ psql -c "DROP TABLE a"']);
construct('bare except', ['a.py: +except ValueError:'], ['a.py: +    except:']);
construct(
  'empty catch',
  ['a.ts: +try { a() } catch (e) { log(e) }'],
  ['a.ts:  } catch (e) { ¶+}', 'a.py: +except OSError: ¶+    pass'],
);
construct('.skip', ['a.ts: +query.skip(3)'], ['a.test.ts: +it.skip("a", f)', 'test_a.py: +@pytest.mark.skip']);
construct(
  'inline styles',
  ['a.tsx: +const style = a'],
  ['a.tsx: +<a style={{ top: 0 }} />', 'a.html: +<a style="top: 0">b</a>'],
);
construct('!important', ['a.ts: +if (!important) b()', 'a.ts: +return !important'], ['a.css: +  top: 0 !important;']);
construct('root user', ['Dockerfile: +USER rootless'], ['Dockerfile: +USER root']);
construct('enums', ['a.ts: +z.enum(["a"])'], ['a.ts: +export const enum A {']);
construct('var', ['a.css: +top: var(--a)', 'a.go: +var a int'], ['a.js: +for (var a of b)']);

cases(
  { kind: 'construct', name: 'unwrap', except_in: ['tests'] },
  {
    files: {
      'src/b.rs': '#[cfg(test)]\nmod tests {\n    fn a() {\n        one();\n    }\n}\nfn b() {\n    two();\n}\n',
    },
    valid: [
      'tests/a.rs: +a.unwrap();',
      'src/a.rs: +#[tokio::test] ¶+async fn a() { ¶+  b.unwrap(); ¶+}',
      'src/b.rs:      fn a() { ¶         one(); ¶+        a.unwrap();',
    ],
    invalid: [
      'src/a.rs: +a.unwrap();',
      'src/b.rs:  fn b() { ¶     two(); ¶+    a.unwrap();',
      'tests/a.rs: -a.unwrap(); § src/a.rs: +a.unwrap();',
    ],
  },
);

test('the whole file shows that a fragment is inside a string, before or after the change is made', () => {
  const change = 'a.ts:  one ¶+eval(a) ¶ two';
  const lineIn = (content: string) =>
    violations({ kind: 'construct', name: 'eval' }, change, project({ 'a.ts': content })).map(({ line }) => line);
  expect(lineIn('const a = `\none\ntwo\n`;')).toEqual([]);
  expect(lineIn('const a = `\none\neval(a)\ntwo\n`;')).toEqual([]);
  expect(lineIn('\none\ntwo\n')).toEqual([3]);
  expect(lineIn('another file')).toEqual([21]);
});

construct(
  'fs.writeFileSync',
  ['a.ts: +writeFile(a)'],
  ['a.ts: +writeFileSync(a)', 'a.vue: +<script setup> ¶+fs.writeFileSync(a) ¶+</script>'],
);
construct(
  'time.time()',
  ['a.py: +time.time_ns()'],
  ['a.py: +field(default_factory=time.time)', 'a.py: +from time import time'],
);
construct('df.apply()', ['a.py: +apply(a)'], ['a.py: +orders.apply(a)']);
construct('todo!()', ['a.rs: +if todo!=1 {'], ['a.rs: +todo!("a")']);
construct('#[allow(dead_code)]', ['a.rs: +#[allow(unused)]'], ['a.rs: +#![allow(unused, dead_code)]']);
construct('confirm', ['a.ts: +const confirm = useDialog()'], ['a.ts: +window.confirm(a)']);
construct('skipLibCheck', ['tsconfig.json: +"skipLibCheck": false'], ['tsconfig.json: +"skipLibCheck": true']);
construct('OFFSET', ['a.ts: +const offset = 1'], ['a.ts: +run(`SELECT a FROM b WHERE c = ${d} OFFSET 3`)']);
