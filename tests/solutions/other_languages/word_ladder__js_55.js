/**
 * @param {string} beginWord
 * @param {string} endWord
 * @param {string[]} wordList
 * @return {number}
 */
var ladderLength = function(beginWord, endWord, wordList) {
    const dict = new Set(wordList);
    const visited = new Set();
    const queue = [[beginWord, 1]];
    while (queue.length) {
        const [word, steps] = queue.shift();
        if (word === endWord) return steps;
        visited.add(word);
        for (let i = 0; i < word.length; i++) {
            for (let c = 97; c <= 122; c++) {
                const next = word.slice(0, i) + String.fromCharCode(c) + word.slice(i + 1);
                if (dict.has(next) && !visited.has(next)) {
                    queue.push([next, steps + 1]);
                }
            }
        }
    }
    return 0;
};
