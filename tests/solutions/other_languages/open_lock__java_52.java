import java.util.*;

class Solution {
    public int openLock(String[] deadends, String target) {
        Set<String> blocked = new HashSet<>(Arrays.asList(deadends));
        Queue<String> q = new LinkedList<>();
        q.offer("0000");
        int turns = 0;
        while (!q.isEmpty()) {
            for (int sz = q.size(); sz > 0; sz--) {
                String code = q.poll();
                if (blocked.contains(code)) continue;
                if (code.equals(target)) return turns;
                blocked.add(code);
                for (int i = 0; i < 4; i++) {
                    int d = code.charAt(i) - '0';
                    q.offer(code.substring(0, i) + (d + 1) % 10 + code.substring(i + 1));
                    q.offer(code.substring(0, i) + (d + 9) % 10 + code.substring(i + 1));
                }
            }
            turns++;
        }
        return -1;
    }
}
