// The checks that a C or C++ compiler can build into a program.
import { join } from 'node:path';
import { BuildContext } from '../build-context.js';
import { succeeded } from '../toolchain.js';
import { executable } from '../tools.js';

/** -fpermissive lets most of C pass as C++. */
export const QUICKEST = ['-O0', '-w', '-fpermissive'];

/** With the bounds assertions of GCC's library and of clang's. */
const ALWAYS = [...QUICKEST, '-D_GLIBCXX_ASSERTIONS', '-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST'];

/** The best first. */
const SANITIZERS = [
  ['-fsanitize=address,bounds,signed-integer-overflow', '-fsanitize-recover=address'],
  // MinGW can check indexes and sums, but ships no library to report them. -Wp hides the flag from the linker, and the hooks report.
  ['-Wp,-fsanitize=bounds', '-Wp,-fsanitize=signed-integer-overflow', '-DGRIDWALK_NO_SANITIZER'],
];

/** The search for leaks needs ptrace, which a container may forbid. */
const EMPTY_PROGRAM = `#ifdef __cplusplus
extern "C"
#endif
const char *__asan_default_options(void) { return "detect_leaks=0"; }
int main(void) { return 0; }
`;
const START_LIMITS = { seconds: 2, isWallClock: false, megabytes: 1024 };

/** A sanitizer may be missing, or build a program that cannot start on this system. So each is tried on an empty one. */
export function checkingFlags(
  compiler: string,
  extension: string,
  version: string,
  from: BuildContext,
): Promise<string[]> {
  return from.once(`checks ${compiler}`, async () => {
    for (const flags of SANITIZERS) {
      const context = new BuildContext(from.workplace);
      const [main, output] = [`main${extension}`, executable('program')];
      context.write(main, EMPTY_PROGRAM);
      const command = [compiler, ...flags, main, '-o', output];
      const built = await context.compile(context.keyFor(command, version), () => context.run(command));
      if (succeeded(built) && succeeded(await context.run([join(context.folder, output)], START_LIMITS)))
        return [...ALWAYS, ...flags];
    }
    return ALWAYS;
  });
}
