#include <array>
#include <bitset>
#include <queue>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    int openLock(vector<string>& deadends, string target) {
        bitset<10000> dead, vis;
        for (auto& s : deadends) dead.set(stoi(s));
        const int goal = stoi(target);
        queue<array<int, 2>> q;
        q.push({0, 0});
        while (!q.empty()) {
            auto [v, t] = q.front();
            q.pop();
            if (dead[v] || vis[v]) continue;
            vis.set(v);
            if (v == goal) return t;
            for (int p : {1, 10, 100, 1000}) {
                int d = v / p % 10;
                q.push({d == 9 ? v - 9 * p : v + p, t + 1});
                q.push({d == 0 ? v + 9 * p : v - p, t + 1});
            }
        }
        return -1;
    }
};
