import java.util.*;

class Solution {
    public int minKnightMoves(int x, int y) {
        x = Math.abs(x);
        y = Math.abs(y);
        int[] dx = {1, 2, 2, 1, -1, -2, -2, -1};
        int[] dy = {2, 1, -1, -2, -2, -1, 1, 2};
        Set<String> visited = new HashSet<>();
        Queue<int[]> queue = new LinkedList<>();
        queue.add(new int[]{0, 0, 0});
        while (!queue.isEmpty()) {
            int[] pos = queue.remove();
            if (pos[0] == x && pos[1] == y) return pos[2];
            String key = pos[0] + "," + pos[1];
            if (visited.contains(key)) continue;
            visited.add(key);
            for (int k = 0; k < 8; k++) {
                int a = pos[0] + dx[k], b = pos[1] + dy[k];
                if (a >= -2 && b >= -2 && a <= x + 2 && b <= y + 2) {
                    queue.add(new int[]{a, b, pos[2] + 1});
                }
            }
        }
        return -1;
    }
}
