"""A greedy player. Try: kalah match 'python3 bot.py' 'level 2'"""
import sys

for line in sys.stdin:  # such as 4,4,4,4,4,4,0/4,4,4,4,4,4,0/s avalanche
    south, north, side = line.split()[0].split("/")  # it ignores the rules
    *pits, _kalah = map(int, (south if side == "s" else north).split(","))
    legal = [pit for pit, stones in enumerate(pits, 1) if stones]
    # The nearest pit whose last stone falls in the kalah, or else the nearest.
    again = [pit for pit in legal if pit + pits[pit - 1] == len(pits) + 1]
    print(max(again or legal), flush=True)
