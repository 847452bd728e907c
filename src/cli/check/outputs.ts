// The files that --save and --report write.
import type { Cache } from '../../host/cache.js';
import { writeFile } from '../../host/files.js';
import { holdsSource } from '../../problems/page-data.js';
import { weekOf } from '../../rounds/week.js';
import type { Target } from '../../tasks/target.js';
import { quoted, type Text } from '../../text.js';
import { chosenProblem } from '../command.js';
import { refuseOverwritingWithInput, refuseOverwritingWithPage, saveInput } from '../files/overwriting.js';
import type { Result } from './display.js';
import type { CheckCall } from './options.js';

export class Outputs {
  private readonly call: CheckCall;
  private readonly cache: Cache | undefined;
  private readonly refusePageLoss: () => void;
  private readonly refuseInputLoss: () => void;

  /** Refuses at once if a file is in the way, and again when the time has come to write. */
  constructor(call: CheckCall, programs: string[], target: Target | undefined, cache: Cache | undefined) {
    const { options, lists, rest = [] } = call;
    const inUse = [...programs, ...(target?.paths ?? []), ...(lists.input ?? []), ...rest];
    this.call = call;
    this.cache = cache;
    this.refusePageLoss = () => refuseOverwritingWithPage(options.report, [...inUse, options.save]);
    this.refuseInputLoss = () =>
      refuseOverwritingWithInput(options.save, inUse, cache, (text) => target?.isInput(text) ?? false);
    this.refusePageLoss();
    this.refuseInputLoss();
  }

  async write(results: Result[]): Promise<void> {
    const { save } = this.call.options;
    const [{ report }] = results;
    if (save !== undefined && report?.counterexample) {
      this.refuseInputLoss();
      saveInput(save, report.counterexample.input, this.cache);
      const name = quoted(save, 300);
      this.tell({ en: `Saved the input as ${name}.`, ko: `입력을 ${name} 파일로 저장했습니다.` });
    }
    await this.writePage(results);
  }

  async writePage(results: Result[]): Promise<void> {
    const { options, terminal } = this.call;
    const [{ report, target }] = results;
    if (options.report === undefined) return;
    this.refusePageLoss();
    const { listPage, reportPage } = await import('../page.js');
    const isOneProblem = results.every((one) => one.target?.label === target?.label);
    const entries = results.map(({ program, report, error }) => ({ program, report, error }));
    writeFile(
      options.report,
      target?.builtIn && report && results.length === 1
        ? reportPage(await chosenProblem(target.builtIn.name), report, terminal.language)
        : listPage(
            isOneProblem ? target?.title : undefined,
            entries,
            terminal.language,
            isOneProblem ? undefined : weekOf(results),
          ),
    );
    const name = quoted(options.report, 300);
    this.tell({ en: `Open ${name} in a browser.`, ko: `${name} 파일을 브라우저로 열어 보세요.` });
    if (results.some(({ report }) => report?.lines.length)) terminal.tell(holdsSource);
  }

  private tell(text: Text): void {
    const { options, terminal } = this.call;
    if (!options.json && !options.events) terminal.tell(text);
  }
}
