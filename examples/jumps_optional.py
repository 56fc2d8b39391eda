"""A wrong solution to Baekjoon 16928, for `dicepath check` to find out. It passes both samples."""

ladders, snakes = map(int, input().split())
jump = dict(map(int, input().split()) for _ in range(ladders + snakes))

throws = {1: 0}
queue = [1]
for square in queue:
    for landing in range(square + 1, min(square + 6, 100) + 1):
        # The bug: a piece may not choose to stay where a jump starts.
        for end in (jump.get(landing, landing), landing):
            if end not in throws:
                throws[end] = throws[square] + 1
                queue.append(end)
print(throws[100])
