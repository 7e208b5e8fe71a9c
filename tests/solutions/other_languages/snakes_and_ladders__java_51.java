import java.util.*;

class Solution {
    public int snakesAndLadders(int[][] board) {
        final int n = board.length;
        final int last = n * n;
        boolean[] been = new boolean[last + 1];
        Queue<Integer> squares = new LinkedList<>();
        squares.add(1);
        int rolls = 0;
        while (!squares.isEmpty()) {
            int count = squares.size();
            for (int i = 0; i < count; i++) {
                int sq = squares.poll();
                if (sq == last) return rolls;
                if (!been[sq]) {
                    been[sq] = true;
                    for (int to = sq + 1; to <= Math.min(sq + 6, last); to++) {
                        int r = (to - 1) / n, c = (to - 1) % n;
                        int jump = board[n - 1 - r][r % 2 == 0 ? c : n - 1 - c];
                        squares.add(jump == -1 ? to : jump);
                    }
                }
            }
            rolls++;
        }
        return -1;
    }
}
