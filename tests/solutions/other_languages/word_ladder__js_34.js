/**
 * @param {string} beginWord
 * @param {string} endWord
 * @param {string[]} wordList
 * @return {number}
 */
var ladderLength = function (beginWord, endWord, wordList) {
    const words = new Set(wordList);
    const visited = new Set();
    const queue = [[beginWord, 1]];

    while (queue.length) {
        const [word, steps] = queue.shift();
        if (word === endWord) return steps;
        visited.add(word);

        for (let i = 0; i < word.length; i++) {
            for (let code = 97; code <= 122; code++) {
                const newWord = word.slice(0, i) + String.fromCharCode(code) + word.slice(i + 1);
                if (words.has(newWord) && !visited.has(newWord)) {
                    queue.push([newWord, steps + 1]);
                }
            }
        }
    }
    return 0;
};
