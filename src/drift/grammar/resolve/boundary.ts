import { findTechnology } from '../../tables/technologies.ts';
import { itemsAfter } from '../actions.ts';
import { codeShape, pathOf } from '../shapes.ts';
import { isAnything, type Name, nameOf, soleToken } from './names.ts';
import { reachOf } from './reach.ts';
import type { Resolver } from './target.ts';

/** A folder or module as an import would name it. */
function moduleOf(name: Name, isPlainAllowed: boolean): string | undefined {
  const token = soleToken(name);
  if (!token) return undefined;
  const path = pathOf(token) ?? (/^[@~#]\/?\w[\w/*-]*\/[\w/*-]*$/.test(token.text) ? token.text : undefined);
  return (
    path ?? (isPlainAllowed && /^[\w.:-]{2,}$/.test(token.text) && !isAnything(token.word) ? token.text : undefined)
  );
}

export const resolveBoundary: Resolver = ({ action, name, statement }) => {
  const verb = action.verb?.verb;
  const sources = itemsAfter(action, 'from').map(nameOf);
  const isWhole = name.core.length === 0 || isAnything(name.text) || /^imports?$/.test(name.text);
  const imports = verb === 'import' || (verb === undefined && /^imports?$/.test(name.text));
  const fromSource = imports && isWhole && sources.length > 0;
  const token = soleToken(name);
  const reaches =
    (verb === 'use' || verb === 'call') &&
    token !== undefined &&
    (pathOf(token)?.includes('/') || (statement.subject !== undefined && verb === 'call' && !codeShape(token)));
  if ((!imports && !reaches) || statement.needs === 'technology') return undefined;
  const reach = reachOf(action, statement.subject, fromSource ? ['from'] : []);
  const named = fromSource ? sources : [name];
  const technologies = named.flatMap((one) => findTechnology(one.text)?.name ?? []);
  if (reach && fromSource && technologies.length === named.length)
    return [{ kind: 'dependency', names: technologies, ...reach }];
  const modules = named.map((one) =>
    moduleOf(one, fromSource || reach?.in !== undefined || reach?.except_in !== undefined),
  );
  if (
    !modules.every((module) => module !== undefined) ||
    (!fromSource && sources.length > 0 && !token?.text.includes('/'))
  )
    return undefined;
  return reach ? [{ kind: 'boundary', imports: modules, ...reach }] : [];
};
