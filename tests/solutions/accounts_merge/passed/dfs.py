from collections import defaultdict


def accountsMerge(accounts):
    holders = defaultdict(list)
    for i, account in enumerate(accounts):
        for email in account[1:]:
            holders[email].append(i)
    seen = set()

    def dfs(i, emails):
        seen.add(i)
        for email in accounts[i][1:]:
            emails.add(email)
            for j in holders[email]:
                if j not in seen:
                    dfs(j, emails)
        return emails

    return [[a[0]] + sorted(dfs(i, set())) for i, a in enumerate(accounts) if i not in seen]
