def accountsMerge(accounts):
    people = {}
    for name, *emails in accounts:
        people.setdefault(name, set()).update(emails)
    return [[name] + sorted(emails) for name, emails in people.items()]
