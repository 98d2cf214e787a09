import { overlaps, type Span } from '../core/message.ts';
import type { Verdict } from '../core/verdict.ts';
import { compareText } from './group.ts';
import { RecordTable } from './table.ts';
import { keyOf, quoteOf } from './text.ts';
import type { Entry } from './types.ts';

/** The records of one project: a fold over its entries, in any order, and the person's verdicts. */
export class RecordIndex {
  private readonly entries = new Map<string, Entry>();
  private unfolded: Entry[] = [];
  private verdictsByMessage = new Map<string, { span: Span; verdict: Verdict }[]>();
  private rulings = new Map<string, Verdict>();
  /** Null when everything must be folded again. */
  private folded: RecordTable | null = null;

  constructor(
    readonly project: string,
    entries: Iterable<Entry> = [],
    verdicts: readonly Verdict[] = [],
  ) {
    this.setVerdicts(verdicts);
    for (const entry of entries) this.add(entry);
  }

  /** A message that is already there counts once. Of two copies the earlier is kept, whichever came first. */
  add(entry: Entry): void {
    if (entry.statements.length === 0) return;
    const known = this.entries.get(entry.message.id);
    if (
      known &&
      (known.message.time - entry.message.time || compareText(known.message.session, entry.message.session)) <= 0
    )
      return;
    this.entries.set(entry.message.id, entry);
    if (known) this.folded = null;
    else if (this.folded) this.unfolded.push(entry);
    this.applyVerdicts(entry);
  }

  /** Replaces the verdicts. Those about atoms are passed over. */
  setVerdicts(verdicts: readonly Verdict[]): void {
    const before = this.rulings;
    const { folded } = this;
    this.verdictsByMessage = new Map();
    this.rulings = new Map();
    for (const verdict of verdicts) {
      if (verdict.target !== 'record' || verdict.action === 'uncheck') continue;
      for (const span of verdict.anchors) {
        this.verdictsByMessage.set(span.message, [
          ...(this.verdictsByMessage.get(span.message) ?? []),
          { span, verdict },
        ]);
      }
    }
    for (const id of this.verdictsByMessage.keys()) {
      const entry = this.entries.get(id);
      if (entry) this.applyVerdicts(entry);
    }
    this.folded = JSON.stringify([...before]) === JSON.stringify([...this.rulings]) ? folded : null;
  }

  /** A verdict is anchored to one statement, and rules on every statement with the same words. */
  private applyVerdicts({ message, statements }: Entry): void {
    for (const { span, verdict } of this.verdictsByMessage.get(message.id) ?? []) {
      for (const statement of statements.filter((each) => overlaps(each, span))) {
        const key = keyOf(quoteOf({ message, statement }));
        const ruling = this.rulings.get(key);
        if (ruling && (ruling.time - verdict.time || compareText(ruling.id, verdict.id)) >= 0) continue;
        this.rulings.set(key, verdict);
        this.folded = null;
      }
    }
  }

  /** The table, brought up to date. A project that nobody asks about is never folded. */
  table(): RecordTable {
    const entries = this.folded ? this.unfolded : this.entries.values();
    this.folded ??= new RecordTable(this.rulings);
    for (const entry of entries) this.folded.fold(entry);
    this.unfolded = [];
    return this.folded;
  }
}
