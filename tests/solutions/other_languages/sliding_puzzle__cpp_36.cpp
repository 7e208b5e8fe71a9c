#include <queue>
#include <string>
#include <unordered_map>
#include <vector>
using namespace std;

class Solution {
 public:
  int slidingPuzzle(vector<vector<int>>& board) {
    string from;
    for (const auto& row : board)
      for (int tile : row) from += char('0' + tile);
    unordered_map<string, int> dist{{from, 0}};
    queue<string> work;
    work.push(from);
    while (!work.empty()) {
      string s = move(work.front());
      work.pop();
      const int d = dist[s];
      if (s == "123450") return d;
      const int z = s.find('0');
      for (int j = 0; j < 6; ++j) {
        if (abs(j / 3 - z / 3) + abs(j % 3 - z % 3) != 1) continue;
        swap(s[z], s[j]);
        if (dist.emplace(s, d + 1).second) work.push(s);
        swap(s[z], s[j]);
      }
    }
    return -1;
  }
};
