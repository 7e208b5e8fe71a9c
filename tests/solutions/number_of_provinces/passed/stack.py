def findCircleNum(isConnected):
    seen, count = set(), 0
    for start in range(len(isConnected)):
        count += start not in seen
        stack = [start]
        while stack:
            city = stack.pop()
            if city in seen:
                continue
            seen.add(city)
            for other in range(len(isConnected)):
                if isConnected[city][other]:
                    stack.append(other)
    return count
