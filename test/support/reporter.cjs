/* global module, console */
/** Mocha's usual report, closed by one line that is easy for CI to read. */
module.exports = function Reporter(runner, options) {
  new (module.require('mocha').reporters.Spec)(runner, options);
  runner.once('end', () => console.log(`${runner.stats.passes} passed, ${runner.stats.failures} failed`));
};
