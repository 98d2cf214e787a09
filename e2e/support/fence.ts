import { networkInterfaces } from 'node:os';

/** Real clients call their vendors if they can, so they are started only where they cannot. */
export default function requireLoopbackOnly() {
  const addresses = Object.values(networkInterfaces()).flat();
  if (addresses.some((address) => !address.internal))
    throw new Error('Start these tests with e2e/run, which cuts off the network.');
}
