#include <queue>
#include <string>
#include <unordered_set>
#include <vector>
using namespace std;

class Solution
{
    unordered_set<string> lexicon;

    vector<string> neighboursOf(const string& w) const
    {
        vector<string> found;
        for (size_t i = 0; i < w.size(); ++i)
        {
            string t = w;
            for (t[i] = 'a'; t[i] <= 'z'; ++t[i])
                if (t[i] != w[i] && lexicon.count(t))
                    found.push_back(t);
        }
        return found;
    }

public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList)
    {
        lexicon = unordered_set<string>(wordList.begin(), wordList.end());
        unordered_set<string> closed;
        queue<string> open;
        open.push(beginWord);
        for (int depth = 1; !open.empty(); ++depth)
        {
            for (size_t left = open.size(); left; --left)
            {
                const string w = open.front();
                open.pop();
                if (!closed.insert(w).second)
                    continue;
                if (w == endWord)
                    return depth;
                for (const string& n : neighboursOf(w))
                    if (!closed.count(n))
                        open.push(n);
            }
        }
        return 0;
    }
};
