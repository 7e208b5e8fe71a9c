class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        Set<String> seen = new HashSet<>(List.of(beginWord));
        Queue<String> queue = new ArrayDeque<>(seen);
        for (int length = 1; !queue.isEmpty(); length++) {
            for (int left = queue.size(); left > 0; left--) {
                String word = queue.poll();
                if (word.equals(endWord)) return length;
                for (int i = 0; i < word.length(); i++) {
                    Set<String> words = new HashSet<>(wordList);
                    char[] letters = word.toCharArray();
                    for (letters[i] = 'a'; letters[i] <= 'z'; letters[i]++) {
                        String next = new String(letters);
                        if (words.contains(next) && seen.add(next)) queue.add(next);
                    }
                }
            }
        }
        return 0;
    }
}
