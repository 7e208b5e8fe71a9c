import java.util.*;

class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        HashSet<String> dict = new HashSet<>(wordList);
        Queue<String> q = new LinkedList<>();
        q.add(beginWord);
        int level = 0;
        while (!q.isEmpty()) {
            level++;
            int size = q.size();
            while (size-- > 0) {
                String cur = q.poll();
                dict.remove(cur);
                if (cur.equals(endWord)) return level;
                for (int i = 0; i < cur.length(); i++) {
                    StringBuilder sb = new StringBuilder(cur);
                    for (char ch = 'a'; ch <= 'z'; ch++) {
                        sb.setCharAt(i, ch);
                        if (dict.contains(sb.toString())) q.add(sb.toString());
                    }
                }
            }
        }
        return 0;
    }
}
