import { phraseKey, wordsOf } from '../tables/lookup.ts';

interface Unit {
  dimension: 'time' | 'size';
  /** In milliseconds or bytes. */
  factor: number;
}

const UNIT_ROWS: [Unit['dimension'], number, string][] = [
  ['time', 1, 'ms milli millis millisecond msec'],
  ['time', 1000, 's sec second'],
  ['time', 60_000, 'm min minute'],
  ['time', 3_600_000, 'h hr hour'],
  ['time', 86_400_000, 'd day'],
  ['size', 1, 'b byte'],
  ['size', 1024, 'k kb ki kib'],
  ['size', 1024 ** 2, 'mb mi mib megabyte'],
  ['size', 1024 ** 3, 'g gb gi gib gigabyte'],
];
const UNITS = new Map(
  UNIT_ROWS.flatMap(([dimension, factor, names]) => wordsOf(names).map((name) => [name, { dimension, factor }])),
);

export function unitOf(word: string | undefined): Unit | undefined {
  return word === undefined ? undefined : (UNITS.get(word.toLowerCase()) ?? UNITS.get(phraseKey(word)));
}

export interface Quantity {
  value: number;
  unit?: Unit | undefined;
}

/** What may stand before the number: a duration's constructor, or the lookup that it is the default of. */
const CONSTRUCTOR = /^(?:[\w.:]*(?:from_|\.of)([A-Za-z]+)\(|(?:\w+\.)?timedelta\((\w+)=)/;
const DEFAULT_OF = /^(?:\w+\()?(?:[\w.]+\(["']\w+["'], ?|process\.env\.\w+\)? (?:\?\?|\|\|) |\$\{\w+:-?)/;
const PRODUCT =
  /^["']?(\d[\d_]*(?:\.\d+)?(?: ?\* ?\d[\d_]*){0,5})(?: ?\* ?time\.(\w+)|([A-Za-z]{1,7}|%))?(?=["']? *(?:$|[,;)}\]<]|as const|--?[a-z]))/;

/** The number that a text starts with: `30`, `"30s"`, `5 * 60 * 1000`, `Duration::from_secs(30)`. */
export function quantityAt(text: string): Quantity | undefined {
  const [lead = '', named, keyword] = CONSTRUCTOR.exec(text) ?? DEFAULT_OF.exec(text) ?? [];
  const [, product, goUnit, suffix] = PRODUCT.exec(text.slice(lead.length)) ?? [];
  if (product === undefined) return undefined;
  const value = product.split('*').reduce((result, factor) => result * Number(factor.replaceAll('_', '')), 1);
  return { value, unit: unitOf(named ?? keyword ?? goUnit ?? suffix) };
}

/** A quantity in the unit of a limit. Where the code names no unit, it has the usual one that comes nearest. */
export function inUnitOf(limit: Quantity, { value, unit }: Quantity, countsMilliseconds: boolean): number | undefined {
  const wanted = limit.unit;
  if (!wanted) return value;
  if (unit) return unit.dimension === wanted.dimension ? (value * unit.factor) / wanted.factor : undefined;
  const usual =
    wanted.dimension === 'size'
      ? [1, wanted.factor]
      : countsMilliseconds && value >= 100 && wanted.factor <= 1000
        ? [1]
        : [1, 1000, wanted.factor];
  const distance = (candidate: number): number => Math.abs(Math.log(candidate / limit.value)) || 0;
  return usual
    .map((factor) => (value * factor) / wanted.factor)
    .sort((one, other) => distance(one) - distance(other))[0];
}
