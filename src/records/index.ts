// new RecordIndex(project, entries?, verdicts?)   one project; an entry is { message, statements }
//   .add(entry)                                   cheap, in any order; to remove a message, build a new index
//   .setVerdicts(verdicts)                        replaces them
// queryRecords(indexes, filters?)                 { items, total, nextCursor }
// findRecord(indexes, id)                         one record, or undefined
export { findRecord, queryRecords } from './query.ts';
export { RecordIndex } from './record-index.ts';
export type { Entry, IntentRecord, RecordFilters } from './types.ts';
