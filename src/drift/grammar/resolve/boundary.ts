import { findTechnology } from '../../tables/technologies.ts';
import { itemsAfter } from '../actions.ts';
import { codeShape, isQualifiedPackage, pathOf } from '../shapes.ts';
import { isAnything, type Name, nameOf, soleToken } from './names.ts';
import { reachOf } from './reach.ts';
import { type Resolver, takesUnknown, type Target } from './target.ts';

const ALIASED = /^[@~#]\/?[\w*-]*\/[\w/*-]*$/;

/** A folder or module as an import would name it. */
function moduleOf(name: Name, mayBePlain: boolean): string | undefined {
  const token = soleToken(name);
  if (!token || name.qualifiers.includes('other')) return undefined;
  const path = ALIASED.test(token.text) && !token.text.endsWith('/') ? token.text : pathOf(token);
  return (
    path ??
    (mayBePlain &&
    /^[\w.:-]{2,}$/.test(token.text) &&
    !isAnything(token.word) &&
    !token.verb?.lemma.startsWith('import')
      ? token.text
      : undefined)
  );
}

/** "Don't use src/legacy" and "views must not call models" are about imports too. */
function reachesModule({ action, name, statement }: Target): boolean {
  const token = soleToken(name);
  const verb = action.verb?.verb;
  if (!token || (verb !== 'use' && verb !== 'call') || isQualifiedPackage(token.text)) return false;
  return (
    pathOf(token)?.includes('/') === true ||
    ((statement.subject !== undefined || itemsAfter(action, 'from').length > 0) &&
      !codeShape(token) &&
      (verb === 'call' || name.kind === 'part'))
  );
}

export const resolveBoundary: Resolver = (target) => {
  const { action, name, statement } = target;
  const saysImports = /^imports?$/.test(name.text);
  const usesAnything = action.verb?.verb === 'use' && isAnything(name.text) && itemsAfter(action, 'from').length > 0;
  const imports = action.verb?.verb === 'import' || usesAnything || (!action.verb && saysImports);
  if (!(imports || reachesModule(target)) || !takesUnknown(target)) return undefined;
  const link = statement.subject && isAnything(name.text) && itemsAfter(action, 'from').length === 0 ? 'in' : 'from';
  const sources = itemsAfter(action, link).map(nameOf);
  const isFromSource =
    imports && sources.length > 0 && (name.core.length === 0 || isAnything(name.text) || saysImports);
  const reach = reachOf(action, statement.subject, isFromSource ? [link] : []);
  const named = isFromSource ? sources : [name];
  const technologies = named.flatMap(({ text }) => findTechnology(text)?.name ?? []);
  if (reach && isFromSource && technologies.length === named.length)
    return [{ kind: 'dependency', names: technologies, ...reach }];
  const modules = named.map((one) =>
    moduleOf(one, isFromSource || reach?.in !== undefined || reach?.except_in !== undefined),
  );
  // "Don't import Button from the barrel" bans one name from one source, which no check can say.
  const isOneName = !isFromSource && sources.length > 0 && !name.text.includes('/') && /[A-Z]/.test(name.text);
  if (!modules.every((module) => module !== undefined)) return undefined;
  return reach && !isOneName ? [{ kind: 'boundary', imports: modules, ...reach }] : [];
};
