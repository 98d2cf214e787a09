import { cases } from './cases.ts';

cases(
  { kind: 'text', name: 'em dashes' },
  {
    valid: ['a.md: +a - b – c', 'a.md: -a — b ¶+a — c', 'AGENTS.md: +Never write —', '$ grep — a.md'],
    invalid: ['a.md: +a — b', 'a.ts: +// a — b', 'a.html: +a &mdash; b', '$ git commit -m "a — b"'],
  },
);
cases(
  { kind: 'text', name: 'emoji', in: ['commit messages'] },
  {
    valid: ['a.md: +🎉', '$ git commit -m "© 2 #3"'],
    invalid: ['$ git commit -am "🎉 a"', '$ gh pr create --title "⚠️ a"', '$ git commit -F - <<END\n✅\nEND'],
  },
);
cases({ kind: 'text', name: 'emoji', in: ['comments'] }, { valid: ['a.ts: +say("🎉")'], invalid: ['a.py: +# 🎉'] });
cases(
  { kind: 'text', name: 'hardcoded colors' },
  {
    valid: [
      'a.css: +#fade { top: 0 }',
      'a.tsx: +<a href="#add">a</a>',
      'a.ts: +// was #fff',
      'src/theme.ts: +a: "#fff"',
      'a.css: +color: rgb(var(--a))',
      'a.ts: +say("see issue #123")',
      'a.ts: +this.#add(a)',
      'a.css: +  --brand: #fff;',
      'a.ts: +querySelector("#feed")',
    ],
    invalid: [
      'a.css: +color: #1A2b3c;',
      'a.tsx: +<a className="bg-[#fff]" />',
      'a.scss: +color: rgba(0, 0, 0, 0.5);',
      'a.css: +border: 1px solid #333;',
    ],
  },
);
cases(
  { kind: 'text', name: 'TODO comments' },
  { valid: ['a.ts: +const state = "TODO"', 'a.ts: +// the todo list'], invalid: ['a.go: +// TODO(a): b'] },
);
cases({ kind: 'text', name: 'tabs' }, { valid: ['a.go: +\ta', 'Makefile: +\ta'], invalid: ['a.py: +\ta'] });
cases(
  { kind: 'text', name: 'exclamation marks', in: ['ui copy'] },
  { valid: ['a.tsx: +if (!a) f(b!)'], invalid: ['a.tsx: +<p>Saved!</p>', 'locales/en.json: +"a": "Saved!"'] },
);
cases(
  { kind: 'text', name: 'co-author' },
  {
    valid: ['a.md: +Co-authored-by: a', '$ git log --grep Co-authored-by:'],
    invalid: ['$ git commit -m "$(cat <<\'END\'\na\n\nCo-Authored-By: b\nEND\n)"'],
  },
);
cases(
  { kind: 'text', literal: 'simply', in: ['docs'] },
  { valid: ['a.ts: +// simply', 'a.md: +simplyfied'], invalid: ['a.md: +Simply run it'] },
);
cases(
  { kind: 'text', literal: 'whitelist' },
  { valid: ['a.md: +allowlist'], invalid: ['a.ts: +const ip_whitelist = []', 'a.md: +It is whitelisted'] },
);
cases({ kind: 'text', pattern: '(a+)+$' }, { valid: [`a.md: +${'a'.repeat(5000)}b`], invalid: ['a.md: +baa'] });
