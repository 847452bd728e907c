// An output as its words.
const SPACE = 32;
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** The words of an output, one space apart, so that spacing fails nobody. It makes no string for each word. */
export function wordsIn(output: string): string {
  const bytes = encoder.encode(output.trim());
  let length = 0;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    const isBlank = byte === SPACE || (byte >= 9 && byte <= 13);
    if (!isBlank || bytes[length - 1] !== SPACE) bytes[length++] = isBlank ? SPACE : byte;
  }
  return decoder.decode(bytes.subarray(0, length));
}

/** Numbers and letters alone, whatever their case or punctuation, with 63.0 read as 63. */
function looseWords(text: string): string[] {
  return (
    text
      .toUpperCase()
      .replace(/(?<=\d)\.0+(?!\d)/g, '')
      .match(/-?\d+(\.\d+)?(E[+-]?\d+)?|\p{L}+/gu) ?? []
  );
}

/** Whether the right answer can be picked, in order, out of what was printed. */
export function holdsAnswer(printed: string, answer: string): boolean {
  const wanted = looseWords(answer);
  return looseWords(printed).reduce((found, word) => found + Number(word === wanted[found]), 0) === wanted.length;
}

export function hasExtraWords(printed: string, answer: string): boolean {
  return printed.split(' ').length > answer.split(' ').length;
}
