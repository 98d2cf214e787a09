import { cases } from './cases.ts';

cases(
  { kind: 'boundary', in: ['src/ui'], imports: ['src/db'], except: ['src/db/types'] },
  {
    valid: [
      'src/api/a.ts: +import a from "../db"',
      'src/ui/a.ts: +import a from "./db"',
      'src/ui/a.ts: +import a from "../db-free"',
      'src/ui/a.ts: +import a from "../db/types"',
      'src/ui/a.ts: +// import a from "../db"',
      'src/ui/a.ts: -import { a } from "../db" ¶+import { a, b } from "../db"',
      'src/ui/a.py: +from django.db import models',
    ],
    invalid: [
      'src/ui/a.ts: +import a from "../db"',
      'src/ui/b/a.tsx: +export * from "@/db/users"',
      'src/ui/a.js: +require("src/db/a.js")',
      'src/ui/a.py: +from ..db import a',
      'src/ui/a.py: +from src import db',
      'src/ui/a.py: +import db.users',
      'src/ui/a.rs: +use crate::{db::Pool, ui};',
      'src/ui/a.rs: +    crate::db::open();',
      'src/ui/mod.rs: +use super::db;',
    ],
  },
);
cases(
  { kind: 'boundary', in: ['handlers'], imports: ['database'] },
  {
    valid: ['handlers/a.go: +\t"database/sql"', 'handlers/a.go: +\t"github.com/shop/app/internal/service"'],
    invalid: ['handlers/a.go: +\t"github.com/shop/app/internal/database"', 'handlers/a.go: +\t"shop/database"'],
  },
);
cases(
  { kind: 'boundary', in: ['views'], imports: ['repositories'] },
  {
    valid: [
      'src/main/java/io/shop/view/A.java: +import org.springframework.stereotype.Repository;',
      'src/views/a.ts: +import a from "../report"',
    ],
    invalid: [
      'src/main/java/io/shop/CartView.java: +import io.shop.data.CartRepository;',
      'src/views/a.ts: +import a from "../cart.repository"',
      'app/views.py: +from app.repos.cart import a',
    ],
  },
);
cases(
  { kind: 'boundary', in: ['apps/site'], imports: ['apps/server'], allow_types: true },
  {
    valid: [
      'apps/site/a.ts: +import a from "@trpc/server"',
      'apps/site/a.ts: +import a from "next/server"',
      'apps/site/a.ts: +import type { A } from "@shop/server"',
    ],
    invalid: ['apps/site/a.ts: +import a from "@shop/server/db"', 'apps/site/a.ts: +import a from "../server"'],
  },
);
cases(
  { kind: 'boundary', except_in: ['src/pay'], imports: ['stripe', 'src/keys.ts', 'shop.secrets'] },
  {
    valid: ['src/pay/a.ts: +import a from "stripe"', 'src/a.ts: +import a from "./pay/stripe"'],
    invalid: [
      'src/a.ts: +import a from "@stripe/stripe-js"',
      'src/a.ts: +import a from "./keys.js"',
      'shop/a.py: +from .secrets import a',
    ],
  },
);
cases(
  { kind: 'boundary', in: ['domain'], imports: ['net/http', 'fs', 'javax.persistence'] },
  {
    valid: ['domain/a.go: +\t"net/url"'],
    invalid: [
      'domain/a.go: +\t"net/http"',
      'domain/a.ts: +import a from "node:fs/promises"',
      'domain/A.java: +import javax.persistence.Entity;',
    ],
  },
);
