def accountsMerge(accounts):
    parent, names, groups = {}, {}, {}

    def find(email):
        while parent.setdefault(email, email) != email:
            email = parent[email]
        return email

    for name, *emails in accounts:
        for email in emails:
            names[email] = name
            parent[find(emails[0])] = find(email)
    for email in names:
        groups.setdefault(find(email), []).append(email)
    return [[names[root]] + sorted(emails) for root, emails in groups.items()]
