/**
 * @param {string[]} deadends
 * @param {string} target
 * @return {number}
 */
function openLock(deadends, target) {
    const off = new Set(deadends);
    if (off.has("0000")) return -1;
    if (target === "0000") return 0;
    let a = new Set(["0000"]), b = new Set([target]);
    off.add("0000").add(target);
    for (let turns = 1; a.size && b.size; turns++) {
        if (a.size > b.size) [a, b] = [b, a];
        const c = new Set();
        for (const code of a) {
            for (let i = 0; i < 4; i++) {
                for (const d of [1, 9]) {
                    const n = code.slice(0, i) + ((+code[i] + d) % 10) + code.slice(i + 1);
                    if (b.has(n)) return turns;
                    if (off.has(n)) continue;
                    off.add(n);
                    c.add(n);
                }
            }
        }
        a = c;
    }
    return -1;
}
