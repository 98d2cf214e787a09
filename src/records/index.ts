export { findRecord, queryRecords } from './query.ts';
export { RecordIndex } from './record-index.ts';
export type { Entry, IntentRecord, RecordFilters } from './types.ts';
