import type { JSX } from 'preact';
import type { Entry, Week } from '../../contracts/report.js';
import { printable } from '../../text.js';
import { useSay } from '../language.js';
import { OutcomeName } from './findings.js';

interface WeekTableProps {
  week: Week;
  entries: Entry[];
  onChoose(program: string): void;
}

/** A row a problem, since a week has more of those than members. A verdict opens its program's card. */
export function WeekTable({ week: { members, problems, cells }, entries, onChoose }: WeekTableProps): JSX.Element {
  const say = useSay();
  return (
    <section class="card week">
      <table>
        <thead>
          <tr>
            <td />
            {members.map((member) => (
              <th key={member} scope="col">
                {printable(member)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {problems.map((title, problem) => (
            <tr key={problem}>
              <th scope="row">{printable(say(title))}</th>
              {members.map((member, at) => (
                <td key={member}>
                  {cells[at][problem].map((own) => (
                    <button
                      key={own}
                      type="button"
                      title={entries[own].program}
                      onClick={() => onChoose(entries[own].program)}
                    >
                      <OutcomeName report={entries[own].report} />
                    </button>
                  ))}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
