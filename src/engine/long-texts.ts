// Stand-ins for inputs and outputs that are too long to keep.
const MAX_KEY_LENGTH = 4096;

/** A text, or for a long one its length and a hash of 64 bits. */
export function keyOfText(text: string): string {
  if (text.length <= MAX_KEY_LENGTH) return text;
  let [high, low] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    high = Math.imul(high ^ code, 2_654_435_761) ^ (high >>> 15);
    low = Math.imul(low ^ code, 1_597_334_677) ^ (low >>> 13);
  }
  return `${text.length} ${high} ${low}`;
}

/** A text without its middle if it is long. It is a copy, as a slice would keep the whole text alive. */
export function clipped(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  return new TextDecoder().decode(
    new TextEncoder().encode(`${text.slice(0, maxLength / 2)}\n…\n${text.slice(-maxLength / 2)}`),
  );
}
