// The problem that a name stands for: a built-in one, a folder, or one on the shelf by its id, number or title.
import { isFolder } from '../../host/folders.js';
import { findProblem, problems } from '../../problems/list.js';
import { unknownProblem } from '../../problems/unknown.js';
import { Refusal } from '../../refusal.js';
import { plainName, printable, quoted, type Text } from '../../text.js';
import { findInCatalog } from './catalog.js';
import { ofBuiltIn, ofFolder, SHIPPED, type Shelf, type Shelved } from './shelf.js';

const MAX_LISTED = 10;

export async function problemNamed(name: string, shelf: Shelf): Promise<Shelved> {
  const builtIn = findProblem(name);
  if (builtIn) return ofBuiltIn(builtIn);
  if (isFolder(name)) return { id: name, title: '', judge: '', key: '', folder: name };
  const found = await onShelf(name, shelf);
  if (found.length === 1) return found[0];
  if (found.length > 1)
    throw ambiguity(
      { en: `Several problems are called ${quoted(name)}.`, ko: `${quoted(name)} 문제가 여러 개 있습니다.` },
      found,
    );
  const where = quoted(shelf.catalog ?? '', 300);
  throw unknownProblem(
    name,
    shelf.catalog === undefined
      ? {
          en: 'The list command shows the others that gridwalk has. For any other, give its folder, or --against with a right program, or --catalog.',
          ko: '그 밖에 gridwalk에 들어 있는 문제는 list 명령으로 찾아보세요. 다른 문제라면 문제 폴더를 적거나, --against로 정답 코드를 주거나, --catalog를 붙여 주세요.',
        }
      : {
          en: `It is no folder, and no number or title in ${where}. The list command searches that.`,
          ko: `그런 폴더가 없고, ${where}에도 그런 번호나 제목이 없습니다. list 명령으로 찾아보세요.`,
        },
  );
}

/** A catalogue that was named for this call outranks the rest. Of two folders for one problem, the user's is taken. */
export async function onShelf(
  name: string,
  { chosen, catalog }: Pick<Shelf, 'chosen' | 'catalog'>,
): Promise<Shelved[]> {
  const own = catalog === undefined ? [] : (await findInCatalog(catalog, name)).map(ofFolder);
  if (chosen !== undefined && own.length > 0) return own;
  const builtIn = problems.map(ofBuiltIn).filter(({ judge, key }) => `${judge}/${key}` === plainName(name));
  const shipped = [...builtIn, ...(await findInCatalog(SHIPPED, name)).map(ofFolder)];
  return builtIn.length > 0 ? builtIn : [...own, ...shipped.filter(({ id }) => own.every((other) => other.id !== id))];
}

export function ambiguity(lead: Text, found: { id: string; title?: string }[]): Refusal {
  const choices = found
    .slice(0, MAX_LISTED)
    .map(({ id, title = '' }) => `\n  ${printable(`${id}  ${title}`)}`)
    .join('');
  return new Refusal(
    { en: `${lead.en} Name one of these:${choices}`, ko: `${lead.ko} 다음 중 하나를 적어 주세요:${choices}` },
    { id: 'ambiguous-problem' },
  );
}
