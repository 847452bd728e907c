// The editor holds a channel open to this process, and closes it to cancel, or by dying. Exiting clears up all that
// gridwalk has started. A signal could not do that on Windows, where it ends a process outright.
process.on('disconnect', () => process.exit(130));

function run() {
  process.channel?.unref();
  require('./gridwalk/dist/cli/main.cjs');
}

if (process.argv.length > 2) run();
else {
  // It was started ahead of a save. It loads the checker, and waits to hear what to run.
  import('./gridwalk/dist/cli/check.js');
  process.once('message', ({ args, cwd }) => {
    if (cwd) process.chdir(cwd);
    process.argv.push(...args);
    run();
  });
}
