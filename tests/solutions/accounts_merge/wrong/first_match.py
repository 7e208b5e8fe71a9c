def accountsMerge(accounts):
    people = []
    for name, *emails in accounts:
        for _, known in people:
            if not known.isdisjoint(emails):
                known.update(emails)
                break
        else:
            people.append((name, set(emails)))
    return [[name] + sorted(known) for name, known in people]
