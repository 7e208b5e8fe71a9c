def numBusesToDestination(routes, source, target):
    unused = [set(r) for r in routes]
    newest = {source}
    buses = 0
    while newest:
        if target in newest:
            return buses
        gained, rest = set(), []
        for line in unused:
            if line.isdisjoint(newest):
                rest.append(line)
            else:
                gained |= line
        newest, unused = gained, rest
        buses += 1
    return -1
