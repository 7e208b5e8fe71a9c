import java.util.*;

class Solution {
    public int slidingPuzzle(int[][] board) {
        int[][] adj = {{1, 3}, {0, 2, 4}, {1, 5}, {0, 4}, {1, 3, 5}, {2, 4}};
        String start = "";
        for (int[] row : board) for (int t : row) start += t;

        Set<String> history = new HashSet<>();
        List<String> layer = new ArrayList<>();
        layer.add(start);
        int moves = 0;
        while (!layer.isEmpty()) {
            List<String> following = new ArrayList<>();
            for (String s : layer) {
                history.add(s);
                if (s.equals("123450")) return moves;
                int z = s.indexOf('0');
                for (int j : adj[z]) {
                    char[] a = s.toCharArray();
                    a[z] = a[j];
                    a[j] = '0';
                    String t = new String(a);
                    if (!history.contains(t)) following.add(t);
                }
            }
            layer = following;
            moves++;
        }
        return -1;
    }
}
