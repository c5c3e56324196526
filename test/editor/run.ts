import { writeFileSync } from 'node:fs';
import Mocha from 'mocha';

export async function runSuites(loaders, reportPath) {
  const mocha = new Mocha({ timeout: 90_000, slow: 5000, forbidOnly: true, forbidPending: true });
  // The suites are bundled, so mocha has no files to load and must be asked to define `describe` and `it`.
  mocha.suite.emit('pre-require', globalThis, '', mocha);
  for (const load of loaders) load();
  const { passes, failures } = await new Promise((done) => {
    const runner = mocha.run(() => done(runner.stats));
  });
  if (failures || !passes) throw new Error(`${passes} passed, ${failures} failed`);
  writeFileSync(reportPath, `editor: ${passes} passed, 0 failed`);
}
