import { createRequire } from 'node:module';
import type Libsql from 'libsql';

const CHECKED_TWICE = ['linux-x64', 'linux-arm64'];

/**
 * Required, not imported: that loads faster, and only when a store is opened. libsql tells which libc this is from a
 * process report, which is a tenth of a hook's time. On these platforms it then asks detect-libc as well and
 * corrects itself, so its first report can be empty. Its version is pinned for that reason.
 */
export function loadLibsql(): typeof Libsql {
  const { report } = process;
  const getReport = report.getReport.bind(report);
  const restore = (): unknown => Object.assign(report, { getReport });
  if (CHECKED_TWICE.includes(`${process.platform}-${process.arch}`)) {
    Object.assign(report, { getReport: () => restore() && {} });
  }
  try {
    return createRequire(import.meta.url)('libsql');
  } finally {
    restore();
  }
}
