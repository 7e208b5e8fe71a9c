import java.util.*;

class Solution
{
    public int ladderLength(String beginWord, String endWord, List<String> wordList)
    {
        Map<String, Boolean> vis = new HashMap<>();
        for (String s : wordList) vis.put(s, false);
        if (!vis.containsKey(endWord)) return 0;

        LinkedList<String> words = new LinkedList<>();
        LinkedList<Integer> lens = new LinkedList<>();
        words.add(beginWord);
        lens.add(1);
        while (words.size() > 0)
        {
            String w = words.remove();
            int len = lens.remove();
            vis.put(w, true);
            for (int i = 0; i < w.length(); i++)
            {
                for (char c = 'a'; c <= 'z'; c++)
                {
                    String t = w.substring(0, i) + c + w.substring(i + 1);
                    if (t.equals(endWord)) return len + 1;
                    if (vis.containsKey(t) && !vis.get(t))
                    {
                        words.add(t);
                        lens.add(len + 1);
                    }
                }
            }
        }
        return 0;
    }
}
