// Loaded into a measured process. Tells its parent what it has used, when asked and at exit.
import { readFileSync } from 'node:fs';

function peakKibibytes(): number {
  // On Linux maxRSS starts at the size of the parent, which would hide a smaller peak.
  if (process.platform !== 'linux') return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))?.[1]);
}

function report(): void {
  const { user, system } = process.cpuUsage();
  process.send?.({ cpuMs: (user + system) / 1000, peakMiB: peakKibibytes() / 1024 });
}

// Worker threads load this too, and have no channel.
if (process.channel) {
  process.on('message', report).on('exit', report);
  process.channel.unref();
}
