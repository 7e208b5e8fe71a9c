#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    int minMutation(string startGene, string endGene, vector<string>& bank) {
        set<string> ok(begin(bank), end(bank));
        unordered_map<string, bool> vis;
        queue<string> genes;
        genes.push(startGene);
        int mutations = 0;
        while (not genes.empty()) {
            int n = genes.size();
            while (n--) {
                vis[genes.front()] = true;
                string g = genes.front();
                genes.pop();
                if (g == endGene) return mutations;
                for (char& slot : g) {
                    char keep = slot;
                    for (char base : {'A', 'C', 'G', 'T'}) {
                        slot = base;
                        if (ok.count(g) and not vis[g]) genes.push(g);
                    }
                    slot = keep;
                }
            }
            ++mutations;
        }
        return -1;
    }
};
