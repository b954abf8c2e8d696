function editDistance(first: string, second: string): number {
  let row = Array.from({ length: second.length + 1 }, (_, index) => index);
  for (let i = 0; i < first.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < second.length; j++) {
      next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + (first[i] === second[j] ? 0 : 1)));
    }
    row = next;
  }
  return row[second.length];
}

/** The known word that `typed` is most likely a slip for, if any is close. */
export function nearestWord<Word extends string>(typed: string, known: readonly Word[]): Word | undefined {
  const word = typed.slice(0, 40).toLowerCase();
  let nearest = known.find(
    (candidate) => word.length > 3 && candidate.replaceAll("-", "").startsWith(word.replace(/[-_]/g, "")),
  );
  let least = nearest ? 1 : Math.min(3, word.length);
  for (const candidate of known) {
    const distance = editDistance(word, candidate);
    if (distance < least) [nearest, least] = [candidate, distance];
  }
  return nearest;
}
